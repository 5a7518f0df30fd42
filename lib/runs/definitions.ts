export const UNFINISHED_STATUSES = ["queued", "running", "waiting"] as const;

export const FINISHED_STATUSES = [
  "succeeded",
  "quiet",
  "skipped",
  "failed",
  "expired",
  "interrupted",
  "cancelled",
] as const;

export const RUN_STATUSES = [...UNFINISHED_STATUSES, ...FINISHED_STATUSES] as const;

/** The run tried, and has nothing to show. */
export const TROUBLE_STATUSES: readonly RunStatus[] = ["failed", "expired", "interrupted"];

export const RUN_TRIGGERS = ["schedule", "manual", "after", "webhook"] as const;

export const SKIP_REASONS = [
  "nothing-new",
  "overlap",
  "missed",
  "excluded",
  "no-grant",
  "not-allowed",
  "plugin-off",
  "budget",
  "no-credit",
] as const;

/** `invalid` is for a stored job that cannot be read. */
export const FAILURE_REASONS = ["check", "model", "timeout", "limit", "reported", "invalid"] as const;

export const RUN_REASONS = [...SKIP_REASONS, ...FAILURE_REASONS] as const;

export type RunStatus = (typeof RUN_STATUSES)[number];
export type RunReason = (typeof RUN_REASONS)[number];
