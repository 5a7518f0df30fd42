import { DateTime } from "luxon";
import { invalid, isProblem } from "@/lib/base/problem";
import { localDateAt } from "./bounds";
import { joinTimeWords, parseTimeOfDay } from "./time-of-day";
import { dayOfDate, takeDate } from "./typed-date";
import { quote, tidy } from "./typed-text";
import { DAY, HOUR, MINUTE } from "./units";
import { clockOf, LARGEST_CHANGE } from "./zone-clock";

type End = "startsAt" | "endsAt";

const ISO_TIME = /^t\d\d:\d\d/;

/** When the clocks first show a wall time or, if they jump over it, the jump. */
export function instantFrom(wall: number, timezone: string): number {
  const clock = clockOf(timezone);
  const before = wall - clock.offsetAt(wall - LARGEST_CHANGE);
  return clock.firstInstantOf(wall) ?? clock.changeBetween(before - LARGEST_CHANGE, before)?.at ?? before;
}

/** A date with or without a time, local unless it has an offset. A date alone includes the whole of that day. */
export function parseMoment(field: End, typed: string, timezone: string, now: number): number {
  const text = joinTimeWords(tidy(field, typed).toLowerCase());
  const { day, rest } = takeDate(field, text, dayOfDate(localDateAt(timezone, now)));
  if (!rest) return wholeDay(field, day, timezone);
  const time = rest
    .replace(/^,? (?:at )?/, "t")
    .replace(/ ?(?:utc|z)$/, "z")
    .replace(/ (?=[+-])/, "");
  const iso = ISO_TIME.test(time) && DateTime.fromISO(`1970-01-01${time.toUpperCase()}`, { zone: "utc" });
  if (iso && iso.isValid) {
    const wall = day * DAY + iso.toMillis();
    return /z$|[+-]/.test(time) ? wall : instantFrom(wall, timezone);
  }
  try {
    const { hour, minute } = parseTimeOfDay(time.slice(1));
    return instantFrom(day * DAY + hour * HOUR + minute * MINUTE, timezone);
  } catch (error) {
    if (!isProblem(error)) throw error;
    throw invalid(field, `${quote(typed)} is not a date and a time. Write it like 2027-06-14 09:00.`);
  }
}

/** The plainest text that `parseMoment` reads as this very instant. */
export function formatMoment(field: End, instant: number, timezone: string): string {
  const date = localDateAt(timezone, instant);
  if (wholeDay(field, dayOfDate(date), timezone) === instant) return date;
  const wall = clockOf(timezone).wallAt(instant);
  if (wall % MINUTE !== 0 || instantFrom(wall, timezone) !== instant) return new Date(instant).toISOString();
  return `${date} ${new Date(wall).toISOString().slice(11, 16)}`;
}

function wholeDay(field: End, day: number, timezone: string): number {
  return field === "startsAt" ? instantFrom(day * DAY, timezone) : instantFrom((day + 1) * DAY, timezone) - 1;
}
