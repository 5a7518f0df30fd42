import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { localDateAt } from "./bounds";
import { dateOfDay, dayOfDate, MONTH_WORD, takeDate } from "./typed-date";
import { quote, tidy } from "./typed-text";

const RANGE = /^ ?(?:-|\.\.\.?|…|\/|(?:to|until|through)\b) ?(?=\S)/;
const DATE_LIKE = /\d|\btoday\b|\btomorrow\b/;
const SEPARATOR = /^(?:[,; ]|and\b)+/;
const DAYS = "(\\d\\d?)(?:st|nd|rd|th)? ?(?:-|to) ?(\\d\\d?)(?:st|nd|rd|th)?";
const DAYS_THEN_MONTH = new RegExp(`^${DAYS} (${MONTH_WORD})`);
const MONTH_THEN_DAYS = new RegExp(`^(${MONTH_WORD})\\.? ${DAYS}(?![\\d/.-]| ${MONTH_WORD})`);
const DAYS_IN_YEAR = 365;

interface Reading {
  field: string;
  timezone: string;
  now: number;
}

/** Dates and ranges, on lines or between commas, as sorted clean dates. Words after a date are its label. */
export function parseDateList(
  typed: string | readonly string[],
  { field, timezone, now }: Reading,
): string[] {
  const today = dayOfDate(localDateAt(timezone, now));
  const days = new Set<number>();
  for (const line of [typed].flat().flatMap((text) => text.split(/[\r\n]+/))) {
    let rest = tidy(field, line, line.length)
      .toLowerCase()
      .replace(/^[-*•] | ?#.*/g, "");
    while (rest) {
      const range = takeRange(field, rest, today);
      for (let day = range.first; day <= range.last && days.size <= LIMITS.dates; day++) days.add(day);
      if (days.size > LIMITS.dates)
        throw invalid(field, `A list has at most ${LIMITS.dates.toLocaleString("en")} dates.`);
      rest = pastLabel(range.rest).replace(SEPARATOR, "");
    }
  }
  return [...days].sort((a, b) => a - b).map(dateOfDay);
}

function takeRange(
  field: string,
  typed: string,
  today: number,
): { first: number; last: number; rest: string } {
  const text = typed.replace(DAYS_THEN_MONTH, "$1 $3 to $2 $3").replace(MONTH_THEN_DAYS, "$1 $2 to $1 $3");
  let first = takeDate(field, text, today);
  const joint = RANGE.exec(first.rest)?.[0] ?? "";
  const after = first.rest.slice(joint.length);
  if (!joint || (joint.trim() === "-" && isLabel(after)))
    return { first: first.day, last: first.day, rest: first.rest };
  const last = takeDate(field, after, first.day);
  if (!first.hasYear) first = takeDate(field, text, last.day - DAYS_IN_YEAR + 1);
  if (last.day < first.day) {
    throw invalid(field, `The range ${quote(text.slice(0, text.length - last.rest.length))} runs backwards.`);
  }
  return { first: first.day, last: last.day, rest: last.rest };
}

/** Whatever could be a date has to be read as one, so that none is dropped for being taken as a label. */
function isLabel(text: string): boolean {
  return !DATE_LIKE.test(/^[^,;]*/.exec(text)?.[0] ?? "");
}

/** A label runs to the next comma, or on to the end of its line if no date follows. */
function pastLabel(rest: string): string {
  if (!DATE_LIKE.test(rest)) return "";
  return isLabel(rest) ? rest.replace(/^[^,;]*/, "") : rest;
}

/** The shortest text that `parseDateList` reads as these sorted dates. */
export function formatDateList(dates: readonly string[], separator: string = ", "): string {
  const runs: string[][] = [];
  dates.forEach((date, index) => {
    if (dates[index - 1] !== dateOfDay(dayOfDate(date) - 1)) runs.push([]);
    runs.at(-1)?.push(date);
  });
  return runs.flatMap((run) => (run.length < 3 ? run : `${run[0]} to ${run.at(-1)}`)).join(separator);
}
