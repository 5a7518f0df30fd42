import { counted } from "@/lib/base/text";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Job } from "@/lib/db/rows";
import { boundsOf, formatInstant, type Course, type StoredBounds, type Timing } from "@/lib/schedule";
import { SLOT_STATE, timingOf, type PlannedJob, type SlotState, type TimedJob } from "./job";

export type BoundedJob = TimedJob & StoredBounds & Partial<Pick<Job, "holidayCalendarId">>;

/** All that a job's coming slots depend on. */
export type CoursedJob = BoundedJob & SlotState & Pick<Job, "id" | "jitterSeconds" | "maxRuns">;

/** The columns of a CoursedJob, from `jobs j` and `slots s`. */
export const TIMED_COLUMNS = `j.id, j.schedule, j.timezone, j.hours, j."scheduleSetAt", j."startsAt", j."endsAt",
  j."skipDates", j."holidayCalendarId", j."jitterSeconds", j."catchUp", j."maxRuns", ${SLOT_STATE}`;

/** The timing that a job's slots come from. Its rights are judged without the bounds, which can lapse. */
export function boundedTimingOf(
  job: BoundedJob,
  { settings, holidays }: Pick<Configuration, "settings" | "holidays">,
): Timing {
  const bounds = boundsOf(job, holidays.get(job.holidayCalendarId ?? "")?.dates);
  return { ...timingOf(job, settings.timezone), bounds };
}

export function runsLeftOf({ maxRuns, runCount }: Pick<PlannedJob, "maxRuns" | "runCount">): number | null {
  return maxRuns === null ? null : Math.max(0, maxRuns - runCount);
}

export function skipsNext({
  nextRunAt,
  skippedSlot,
}: Pick<PlannedJob, "nextRunAt" | "skippedSlot">): boolean {
  return nextRunAt !== null && nextRunAt.getTime() === skippedSlot?.getTime();
}

export function courseOf(job: CoursedJob, configuration: Configuration): Course {
  return {
    timing: boundedTimingOf(job, configuration),
    next: job.nextRunAt?.getTime() ?? null,
    skipsNext: skipsNext(job),
    runsLeft: runsLeftOf(job),
  };
}

/** Why a repeating job that is finished has nothing more to come. */
export function endOf(job: PlannedJob, timezone: string, now: number): string {
  if (runsLeftOf(job) === 0)
    return `It has ended: it reached its limit of ${counted(job.maxRuns ?? 0, "run")}.`;
  const end = job.endsAt && formatInstant(job.endsAt.getTime(), timezone);
  if (Number(job.endsAt ?? Infinity) < now) return `It ended on ${end}.`;
  if (job.schedule === null)
    return "Nothing starts it: it has no schedule, and the job that it followed is gone.";
  return end
    ? `It has ended: no slot is left before ${end}.`
    : "It has ended: its schedule has no slot left.";
}
