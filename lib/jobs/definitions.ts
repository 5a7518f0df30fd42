/**
 * `finished` is a job with no slot or trigger to come, and `held` a one-shot that waits for a right to return.
 * `broken` was set aside because it cannot be read.
 */
export const JOB_STATUSES = ["active", "paused", "finished", "held", "broken"] as const;

export const JOB_SORTS = ["newest", "name", "next"] as const;

export type JobStatus = (typeof JOB_STATUSES)[number];
export type JobSort = (typeof JOB_SORTS)[number];
