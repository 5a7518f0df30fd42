import ICAL from "ical.js";
import { DateTime } from "luxon";
import { DAY, HOUR } from "@/lib/schedule/units";
import { timeOf, wallOf, type Written } from "./calendar-time";
import { withinTime } from "./time-limit";

const PERIOD_MS: Partial<Record<string, number>> = {
  SECONDLY: 1_000,
  MINUTELY: 60_000,
  HOURLY: HOUR,
  DAILY: DAY,
  WEEKLY: 7 * DAY,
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
  // ical.js makes 1 March of a 29 February that does not exist.
  const isSameDay = rule.freq === "YEARLY" && !namesDays(rule);

  const found = withinTime(LONGEST_SEARCH_MS, () => {
    const walls: number[] = [];
    const iterator = endless.iterator(timeOf(latestStart(rule, start.wall, from), start.isDate));
    for (let time: ICAL.Time | null = iterator.next(); time; time = iterator.next()) {
      const wall = wallOf(time);
      if (wall > to || (wall >= from && isOver(wall))) break;
      if (isSameDay && time.day !== new Date(start.wall).getUTCDate()) continue;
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
  if (until.isDate) return (wall) => wall >= last + DAY;
  if (until.zone === ICAL.Timezone.utcTimezone && !start.isDate)
    return (wall) => start.instantOf(wall) > last;
  return (wall) => wall > last;
}

/** A daily meeting since 2010 need not be walked from 2010: whole periods can be left out. */
function latestStart(rule: ICAL.Recur, start: number, from: number): number {
  const { freq, interval, count } = rule;
  if (count) return start;
  const period = (PERIOD_MS[freq] ?? 0) * (interval || 1);
  if (period > 0) return start + Math.max(0, Math.floor((from - start) / period) - 1) * period;

  const first = DateTime.fromMillis(start, { zone: "utc" });
  // A shorter month would change the day that it repeats on.
  if (first.day > 28 && !namesDays(rule)) return start;
  const months = (freq === "YEARLY" ? 12 : 1) * (interval || 1);
  const periods = Math.floor((from - start) / (months * 31 * DAY)) - 1;
  return first.plus({ months: Math.max(0, periods) * months }).toMillis();
}

function namesDays({ parts }: ICAL.Recur): boolean {
  return ["BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"].some((part) => part in parts);
}
