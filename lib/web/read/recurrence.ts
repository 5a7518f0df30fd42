import ICAL from "ical.js";
import { timeOf, wallOf, type Written } from "./calendar-time";
import { withinTime } from "./time-limit";

export const DAY_MS = 86_400_000;

const PERIOD_MS: Partial<Record<string, number>> = {
  SECONDLY: 1_000,
  MINUTELY: 60_000,
  HOURLY: 3_600_000,
  DAILY: DAY_MS,
  WEEKLY: 7 * DAY_MS,
};

const MOST_REPEATS = 5_000;

// ical.js searches for ever for a date that never comes, such as 30 February.
const LONGEST_SEARCH_MS = 2_000;

/** The clock readings at which a rule repeats between two readings. They keep the time of day when clocks change. */
export function repeatsOf(rule: ICAL.Recur, start: Written, from: number, to: number): number[] {
  const isOver = endOf(rule, start);
  if (start.wall > to || isOver(from)) return [];
  const endless = rule.clone();
  endless.until = null;

  const found = withinTime(LONGEST_SEARCH_MS, () => {
    const walls: number[] = [];
    const iterator = endless.iterator(timeOf(latestStart(rule, start.wall, from), start.isDate));
    for (let time: ICAL.Time | null = iterator.next(); time; time = iterator.next()) {
      const wall = wallOf(time);
      if (wall > to || (wall >= from && isOver(wall))) break;
      if (wall >= from && walls.push(wall) > MOST_REPEATS) throw new Error("it repeats too often");
    }
    return walls;
  });
  if (!found) throw new Error("its rule for repeating gives no dates");
  return found.value;
}

/** UNTIL is in UTC, on the event's own clock, or a last day. */
function endOf({ until }: ICAL.Recur, start: Written): (wall: number) => boolean {
  if (!until) return () => false;
  const last = wallOf(until);
  if (until.isDate) return (wall) => wall >= last + DAY_MS;
  if (until.zone === ICAL.Timezone.utcTimezone && !start.isDate)
    return (wall) => start.instantOf(wall) > last;
  return (wall) => wall > last;
}

/** A daily meeting since 2010 need not be walked from 2010: whole periods can be left out. */
function latestStart({ freq, interval, count }: ICAL.Recur, start: number, from: number): number {
  const period = (PERIOD_MS[freq] ?? 0) * (interval || 1);
  if (count || period === 0) return start;
  return start + Math.max(0, Math.floor((from - start) / period) - 1) * period;
}
