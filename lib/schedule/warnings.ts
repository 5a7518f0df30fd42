import { listOf } from "@/lib/base/text";
import { monthName } from "./calendar-names";
import { narrowingFields, ordinal } from "./describe-days";
import { formatWall } from "./format-instant";
import type { DayRule } from "./matching-days";
import type { CronSchedule } from "./parse-cron";
import type { Timing } from "./timing";
import { DAY, HOUR } from "./units";
import { nextWallTime } from "./wall-pattern";
import type { WallPlan } from "./wall-slots";
import { clockOf, type ClockChange } from "./zone-clock";

const SHORTEST_MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** What a valid timing does that its author may not expect. */
export function warningsFor({ schedule, timezone, plan }: Timing, from: number): string[] {
  if (plan.kind === "once")
    return plan.at === from ? ["That time has just come, so the job runs at once."] : [];
  if (plan.kind === "never") return [];
  const changes = changesInYear(timezone, from);
  if (plan.kind === "interval") {
    return plan.everyMs % DAY === 0 && changes.length > 0
      ? [
          'A day here is 24 hours, so the local time shifts when the clocks change. A form like "daily 09:00" keeps its time.',
        ]
      : [];
  }
  return [
    ...changes.flatMap((change) => clockChangeWarning(plan, change)),
    ...shortMonthWarning(plan.pattern.days),
    ...eitherDayWarning(plan.pattern.days),
    ...(schedule.form === "cron" ? unevenStepWarnings(schedule) : []),
  ];
}

function changesInYear(timezone: string, from: number): ClockChange[] {
  const clock = clockOf(timezone);
  const until = from + 366 * DAY;
  const changes: ClockChange[] = [];
  for (
    let change = clock.changeBetween(from, until);
    change;
    change = clock.changeBetween(change.at, until)
  ) {
    changes.push(change);
  }
  return changes;
}

function clockChangeWarning({ pattern, bothPasses }: WallPlan, { at, before, after }: ClockChange): string[] {
  const isForward = after > before;
  // A job that runs round the clock keeps its rhythm through a change of whole hours.
  if (isForward ? pattern.hours.length === 24 && (after - before) % HOUR === 0 : bothPasses) return [];
  const end = at + Math.max(before, after);
  const wall = nextWallTime(pattern, at + Math.min(before, after), end);
  if (wall === null || wall >= end) return [];
  return isForward
    ? [`The clocks go forward over ${formatWall(wall)}, so that slot is skipped.`]
    : [`The clocks go back and ${formatWall(wall)} comes twice. The job runs only the first time.`];
}

function shortMonthWarning(rule: DayRule): string[] {
  const day = rule.monthDays.at(-1) ?? 0;
  // A step or a long range only happens to reach the end of the month.
  if (rule.movingDays.includes("L") || rule.monthDays.length > 3) return [];
  const short = rule.months.filter((month) => day > (SHORTEST_MONTH_LENGTHS[month - 1] ?? 31));
  if (short.length === 0) return [];
  const months = day === 29 ? "February outside leap years" : listOf(short.map(monthName));
  return [
    `There is no ${ordinal(day)} in ${months}, so that slot is skipped. For the last day of each month use "monthly last", or L in cron.`,
  ];
}

function eitherDayWarning(rule: DayRule): string[] {
  return !rule.needsBoth && narrowingFields(rule).byDay
    ? ["Both the day and the weekday are set, so the job runs on days that match either one."]
    : [];
}

function unevenStepWarnings({ fields }: CronSchedule): string[] {
  const cycles = [
    { size: 60, period: "hour", unit: "m" },
    { size: 24, period: "day", unit: "h" },
  ];
  return cycles.flatMap(({ size, period, unit }, index) => {
    const step = Number(/^\*\/(\d+)$/.exec(fields[index] ?? "")?.[1] ?? 1);
    if (size % step === 0) return [];
    return [
      `*/${step} starts again each ${period}, so its gaps are uneven. For even gaps use "every ${step}${unit}".`,
    ];
  });
}
