import type { Configuration } from "@/lib/configuration/configuration";
import type { Job, Slot } from "@/lib/db/rows";
import { refusalOf, type CheckKind, type JobRefusal } from "@/lib/policy/job-rules";
import { resolveTiming, type Timing } from "@/lib/schedule";
import type { JobStatus } from "./definitions";

export type SlotState = Omit<Slot, "jobId" | "ownerId">;

/** The columns of a SlotState, from `slots s`. */
export const SLOT_STATE = `s."nextRunAt", s."lastSlot", s."gridFrom", s."skippedSlot", s."runCount", s.failures, s.problem, s.held`;

export type PlannedJob = Job & SlotState;

/** `scheduleSetAt` is a Date in a row, text in a run's copy, and a number in a tick. */
export type TimedJob = Pick<Job, "schedule" | "timezone" | "hours"> & {
  scheduleSetAt: Date | string | number;
};

export function timingOf(job: TimedJob, instanceZone: string): Timing {
  return resolveTiming({
    schedule: job.schedule,
    timezone: job.timezone ?? instanceZone,
    hours: job.hours,
    setAt: new Date(job.scheduleSetAt).getTime(),
  });
}

export function hasTrigger({ after, webhook }: Partial<Pick<Job, "after" | "webhook">>): boolean {
  return Boolean(after) || webhook === true;
}

export type JobStanding = Pick<
  PlannedJob,
  "problem" | "enabled" | "held" | "nextRunAt" | "after" | "webhook" | "endsAt" | "maxRuns" | "runCount"
>;

export function statusOf(job: JobStanding): JobStatus {
  if (job.problem !== null) return "broken";
  if (!job.enabled) return "paused";
  if (job.held) return "held";
  const hasEnded = Number(job.endsAt ?? Infinity) < Date.now() || job.runCount >= (job.maxRuns ?? Infinity);
  return job.nextRunAt || (hasTrigger(job) && !hasEnded) ? "active" : "finished";
}

/** Why the job's owner may not run it now, or null if they may. */
export function refusalOfJob(
  job: Pick<Job, "ownerId" | "projectId" | "notifyChannelId"> & {
    checkKind: CheckKind | null;
    timing: Timing;
  },
  { owners, projects, channels, settings }: Configuration,
  now: number,
): JobRefusal | null {
  const channel = job.notifyChannelId === null ? undefined : channels.get(job.notifyChannelId);
  const project = job.projectId ? projects.get(job.projectId) : null;
  return refusalOf(
    owners.get(job.ownerId),
    { timing: job.timing, checkKind: job.checkKind, ownerId: job.ownerId, project, channel },
    settings,
    now,
  );
}
