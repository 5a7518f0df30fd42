import { invalid, type Problem } from "@/lib/base/problem";
import {
  describeHours,
  includesHour,
  isActiveAt,
  isAllDay,
  parseHours,
  type ActiveHours,
} from "./active-hours";
import type { Bounds } from "./bounds";
import { durationMs } from "./duration";
import type { IntervalPlan } from "./interval-slots";
import { oneShotInstant } from "./one-shot-instant";
import { parseSchedule, type Schedule } from "./parse-schedule";
import { patternOf, type WallPattern } from "./wall-pattern";
import { wallSlotAfter, type WallPlan } from "./wall-slots";
import { clockOf } from "./zone-clock";
import { parseZone } from "./zone-name";

export interface TimingInput {
  /** Null for a job that only triggers start. */
  schedule: string | null;
  timezone: string;
  hours?: string | null;
  /** When the schedule was saved. `in 10m` and `at 18:30` resolve against it, so they never move. */
  setAt: number;
  bounds?: Bounds | null;
}

const NO_SCHEDULE = { form: "none" } as const;

export interface Timing {
  readonly schedule: Schedule | typeof NO_SCHEDULE;
  readonly timezone: string;
  readonly hours: ActiveHours | null;
  readonly bounds: Bounds | null;
  /** What slots are computed from. Only this folder reads it. */
  readonly plan:
    IntervalPlan | WallPlan | { readonly kind: "once"; readonly at: number } | { readonly kind: "never" };
}

/** Checks a schedule, zone and hours, each alone and then together. */
export function resolveTiming(input: TimingInput): Timing {
  const schedule = input.schedule === null ? NO_SCHEDULE : parseSchedule(input.schedule);
  const timezone = parseZone(input.timezone);
  const hours = input.hours?.trim() ? parseHours(input.hours) : null;
  const limit = hours && !isAllDay(hours) ? hours : null;
  const bounds = input.bounds ?? null;
  return { schedule, timezone, hours, bounds, plan: planOf(schedule, timezone, limit, input.setAt) };
}

function planOf(
  schedule: Timing["schedule"],
  timezone: string,
  hours: ActiveHours | null,
  setAt: number,
): Timing["plan"] {
  if (schedule.form === "none") return { kind: "never" };
  if (schedule.form === "interval") return { kind: "interval", everyMs: durationMs(schedule), hours };
  if (schedule.form === "one-shot") {
    const at = oneShotInstant(schedule, timezone, setAt);
    if (hours && !isActiveAt(hours, clockOf(timezone), at)) throw everySlotExcluded(hours);
    return { kind: "once", at };
  }

  const pattern = patternOf(schedule);
  const plan: WallPlan = {
    kind: "wall",
    pattern: hours ? narrowed(pattern, hours) : pattern,
    bothPasses: pattern.hours.length === 24,
  };
  // Only a schedule that is tied to some months can fall on a clock change every time.
  if (pattern.days.months.length < 12 && wallSlotAfter(plan, clockOf(timezone), setAt) === null) {
    throw invalid(
      "schedule",
      `This schedule never occurs in ${timezone}: the clocks go forward over its time. Choose another time or day.`,
    );
  }
  return plan;
}

function narrowed({ minutes, hours, days }: WallPattern, active: ActiveHours): WallPattern {
  const left = hours.filter((hour) => includesHour(active, hour));
  if (left.length === 0) throw everySlotExcluded(active);
  return { minutes, hours: left, days };
}

function everySlotExcluded(hours: ActiveHours): Problem {
  return invalid(
    "hours",
    `The active hours ${hours.text} exclude every slot: this schedule has none ${describeHours(hours)}. Widen or remove the hours, or change the schedule.`,
  );
}
