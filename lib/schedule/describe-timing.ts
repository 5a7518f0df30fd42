import cronstrue from "cronstrue";
import { capitalised, listOf } from "@/lib/base/text";
import { describeHours, isAllDay } from "./active-hours";
import { boundedCache } from "./bounded-cache";
import { describeDays, withRuns } from "./describe-days";
import type { Duration } from "./duration";
import { formatInstant } from "./format-instant";
import { formatTimeOfDay, twoDigits } from "./time-of-day";
import type { Timing } from "./timing";
import { patternOf, timesPerDay, type WallPattern } from "./wall-pattern";

const UNIT_NAMES = { s: "second", m: "minute", h: "hour", d: "day" } as const;
const MOST_TIMES_LISTED = 6;

/** A sentence such as "Every weekday at 09:00", with the active hours and without the zone. */
export function describeTiming({ schedule, timezone, hours, plan }: Timing): string {
  let sentence = "";
  if (plan.kind === "once") sentence = `Once, on ${formatInstant(plan.at, timezone)}`;
  else if (schedule.form === "none") sentence = "When triggered";
  else if (schedule.form === "interval") sentence = describeInterval(schedule);
  else if (schedule.form !== "one-shot") sentence = describePattern(patternOf(schedule));
  return hours && !isAllDay(hours) ? `${sentence}, ${describeHours(hours)}` : sentence;
}

function describeInterval({ count, unit }: Duration): string {
  return count === 1 ? `Every ${UNIT_NAMES[unit]}` : `Every ${count} ${UNIT_NAMES[unit]}s`;
}

/** The days are worded here, because cronstrue says "and" whether a day must match one field or both. */
function describePattern(pattern: WallPattern): string {
  const { minutes, hours } = pattern;
  const days = describeDays(pattern.days);
  if (timesPerDay(pattern) <= MOST_TIMES_LISTED) {
    const times = hours.flatMap((hour) => minutes.map((minute) => formatTimeOfDay({ hour, minute })));
    return `${capitalised(days)} at ${listOf(times)}`;
  }
  const times =
    hours.length === 24 && minutes.length === 1
      ? `Every hour at :${twoDigits(minutes[0] ?? 0)}`.replace(" at :00", "")
      : describeTimeFields(`${asField(minutes, 60)} ${asField(hours, 24)}`);
  return days === "every day" ? times : `${times}, ${days.replace(/,$/, "")}`;
}

const describeTimeFields = boundedCache(1024, (fields: string): string =>
  cronstrue.toString(`${fields} * * *`, { use24HourTimeFormat: true }),
);

/** A step is kept only where it divides the hour or day, so that "every 7 minutes" is never claimed falsely. */
function asField(values: readonly number[], size: number): string {
  const step = size / values.length;
  if (step === 1) return "*";
  const isEven = values.length > 1 && values.every((value, index) => value === index * step);
  return isEven ? `*/${step}` : withRuns(values, String, "-").join(",");
}
