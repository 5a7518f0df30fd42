import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { localDateAt } from "./bounds";
import { dateOfDay, dayOfDate, takeDate } from "./typed-date";
import { quote, tidy } from "./typed-text";

const RANGE = /^ ?(?:-|\.\.\.?|…|\/|(?:to|until|through)\b) ?(?=\S)/;
const SEPARATOR = /^(?:[,; ]|and\b)+/;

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
      .replace(/^[-*•] /, "");
    while (rest && !rest.startsWith("#")) {
      const range = takeRange(field, rest, today);
      for (let day = range.first; day <= range.last && days.size <= LIMITS.dates; day++) days.add(day);
      if (days.size > LIMITS.dates) throw tooManyDates(field);
      rest = pastLabel(range.rest).replace(SEPARATOR, "");
    }
  }
  return [...days].sort((a, b) => a - b).map(dateOfDay);
}

export function tooManyDates(field: string): Error {
  return invalid(field, `A list has at most ${LIMITS.dates.toLocaleString("en")} dates.`);
}

function takeRange(
  field: string,
  text: string,
  today: number,
): { first: number; last: number; rest: string } {
  const first = takeDate(field, text, today);
  const joint = RANGE.exec(first.rest)?.[0] ?? "";
  const after = first.rest.slice(joint.length);
  if (!joint || isLabel(after)) return { first: first.day, last: first.day, rest: first.rest };
  const last = takeDate(field, after, first.day);
  if (last.day < first.day) {
    throw invalid(field, `The range ${quote(text.slice(0, text.length - last.rest.length))} runs backwards.`);
  }
  return { first: first.day, last: last.day, rest: last.rest };
}

/** Whatever holds a digit has to be read as a date, so that none is dropped for being taken as a label. */
function isLabel(text: string): boolean {
  return !/^[^,;#]*(?:\d|\btomorrow\b)/.test(text) && !/^\s*[a-z]{3,9},\s*(?:[a-z]+\.? )?\d\d?\b/.test(text);
}

function pastLabel(rest: string): string {
  return isLabel(rest) ? rest.replace(/^[^,;#]*/, "").replace(/^[,;][^\d#]*$(?<!tomorrow)/, "") : rest;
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
