import { invalid } from "@/lib/base/problem";
import type { Job } from "@/lib/db/rows";
import { gridOrigin, shiftOf, slotAfter, slotPast, type Timing } from "@/lib/schedule";
import { runsLeftOf, skipsNext } from "./bounds";
import type { PlannedJob, SlotState } from "./job";

export type Plan = Pick<SlotState, "nextRunAt" | "gridFrom">;

const dateOf = (instant: number | null): Date | null => (instant === null ? null : new Date(instant));

/** A job's next slot when it is planned afresh. A slot that has been taken is never offered again. */
export function freshPlan(timing: Timing, lastSlot: Date | null, now: number): Plan {
  const origin = gridOrigin(timing, now);
  const first = slotPast(timing, origin, now);
  const slot = first === lastSlot?.getTime() ? slotAfter(timing, first) : first;
  return { nextRunAt: dateOf(slot), gridFrom: dateOf(origin) };
}

type Planned = Pick<PlannedJob, "id" | "jitterSeconds" | "nextRunAt" | "gridFrom" | "lastSlot">;

/** The next slot's time before its jitter. */
function pointOf({ id, jitterSeconds, nextRunAt }: Planned): number | null {
  return nextRunAt && nextRunAt.getTime() - shiftOf(id, jitterSeconds);
}

/** The same schedule with another zone, hours or start. A time of day that only waits out its jitter is still to come. */
export function refittedPlan(timing: Timing, stored: Planned, now: number): Plan {
  const point = timing.plan.kind === "wall" ? pointOf(stored) : null;
  return freshPlan(timing, stored.lastSlot, Math.min(now, (point ?? Infinity) - 1));
}

/** The next slot under other bounds. An interval keeps its rhythm, and a slot that waits out its jitter stays. */
export function reboundPlan(timing: Timing, stored: Planned, now: number): Plan {
  const point = pointOf(stored);
  const origin = stored.gridFrom?.getTime() ?? point;
  if (origin === null) return freshPlan(timing, stored.lastSlot, now);
  const slot = slotPast(timing, origin, Math.min(now, (point ?? Infinity) - 1));
  return { nextRunAt: dateOf(slot), gridFrom: dateOf(origin) };
}

/** Only the schedule, zone, hours and bounds, and pausing, move a job's slots. */
export function planSlot(job: Job, timing: Timing, stored: PlannedJob | null, now: number): SlotState {
  const lastSlot = stored?.lastSlot ?? null;
  const sameSchedule =
    stored?.schedule === job.schedule && stored.scheduleSetAt.getTime() === job.scheduleSetAt.getTime();
  const unplanned: SlotState = {
    nextRunAt: null,
    gridFrom: null,
    skippedSlot: null,
    lastSlot,
    problem: null,
    held: sameSchedule && stored.held,
    runCount: stored?.maxRuns && job.maxRuns ? stored.runCount : 0,
    failures: stored?.pauseAfterFailures && (stored.enabled || !job.enabled) ? stored.failures : 0,
  };
  if (!job.enabled) return unplanned;
  // A one-shot that has had its slot stays finished, or held, until its time is set anew.
  if (sameSchedule && job.oneShot && lastSlot && lastSlot >= job.scheduleSetAt) return unplanned;
  if (!job.oneShot && runsLeftOf({ ...job, ...unplanned }) === 0) return unplanned;

  if (!sameSchedule || !stored.nextRunAt) return { ...unplanned, ...freshPlan(timing, lastSlot, now) };
  if (differ(stored, job, ["timezone", "hours", "startsAt"]))
    return { ...unplanned, ...refittedPlan(timing, stored, now), skippedSlot: stored.skippedSlot };
  const { nextRunAt, gridFrom } = differ(stored, job, [
    "endsAt",
    "skipDates",
    "holidayCalendarId",
    "jitterSeconds",
  ])
    ? reboundPlan(timing, stored, now)
    : stored;
  return { ...unplanned, nextRunAt, gridFrom, skippedSlot: stored.skippedSlot };
}

/** A skip names its slot, so it lapses if an edit moves that slot. */
export function withSkip(job: PlannedJob, skipNext: boolean = skipsNext(job)): PlannedJob {
  if (skipNext && job.oneShot)
    throw invalid("skipNext", "A one-shot has only one slot. Pause or remove it instead.");
  if (skipNext && !job.nextRunAt) throw invalid("skipNext", "This job has no next slot to skip.");
  return { ...job, skippedSlot: skipNext ? job.nextRunAt : null };
}

function differ(before: Job, after: Job, fields: (keyof Job)[]): boolean {
  return fields.some((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));
}
