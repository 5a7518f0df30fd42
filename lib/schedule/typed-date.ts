import { invalid } from "@/lib/base/problem";
import { boundedCache } from "./bounded-cache";
import { MONTH_NUMBERS, WEEKDAY_NUMBERS } from "./calendar-names";
import { quote } from "./typed-text";
import { DAY, dayOf } from "./units";

// A day is counted from 1970, and a date is its text, as `2027-12-24`.

const WEEKDAY = `(?:(?:${[...WEEKDAY_NUMBERS.keys()].join("|")})\\.?,? )?`;
export const MONTH_WORD = `(?:${[...MONTH_NUMBERS.keys()].sort((a, b) => b.length - a.length).join("|")})`;
const MONTH = `(?<name>${MONTH_WORD})\\.?`;
const DAY_OF_MONTH = "(?<day>\\d\\d?)(?:st|nd|rd|th|\\.)?";
const YEAR = "(?:,? (?<year>\\d{4})(?![-/.]\\d\\d?[-/.]))?";

const SHAPES = [
  "(?<year>\\d{4})[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)",
  "(?<day>\\d\\d?)\\. ?(?<month>\\d\\d?)\\. ?(?<year>\\d{4})",
  "(?<either>\\d\\d?)[-/](?<other>\\d\\d?)[-/](?<year>\\d{4})",
  `${DAY_OF_MONTH} (?:of )?${MONTH}${YEAR}`,
  `${MONTH} ${DAY_OF_MONTH}${YEAR}`,
  "(?<word>today|tomorrow)",
].map((shape) => new RegExp(`^${WEEKDAY}${shape}(?![\\d:])`));

export const dateOfDay: (day: number) => string = boundedCache(4096, (day: number): string =>
  new Date(day * DAY).toISOString().slice(0, 10),
);

export function dayOfDate(date: string): number {
  return dayOf(Date.parse(`${date}T00:00:00Z`));
}

interface TakenDate {
  day: number;
  hasYear: boolean;
  rest: string;
}

/** Reads the date that tidied, lower-case text starts with. One with no year is the next such from `today`. */
export function takeDate(field: string, text: string, today: number): TakenDate {
  const match = SHAPES.map((shape) => shape.exec(text)).find(Boolean);
  if (!match?.groups) {
    throw invalid(field, `${quote(text)} is not a date. Write it like 2027-12-24 or 24 Dec 2027.`);
  }
  const rest = text.slice(match[0].length);
  const { word, year, name = "", either, other } = match.groups;
  if (word) return { day: word === "today" ? today : today + 1, hasYear: true, rest };

  const [low, high] = [Number(either), Number(other)].sort((a, b) => a - b) as [number, number];
  if (high <= 12 && low !== high) {
    throw invalid(
      field,
      `${quote(match[0])} could have its day or its month first. Write it like 2027-12-24 or 24 Dec 2027.`,
    );
  }
  const month = either ? low : (MONTH_NUMBERS.get(name) ?? Number(match.groups.month));
  const dayOfMonth = either ? high : Number(match.groups.day);

  const thisYear = Number(dateOfDay(today).slice(0, 4));
  const years = year ? [Number(year)] : [0, 1, 2, 3, 4].map((ahead) => thisYear + ahead);
  const day = years
    .map((each) => new Date(Date.UTC(each, month - 1, dayOfMonth)))
    .filter((date) => date.getUTCMonth() === month - 1 && date.getUTCDate() === dayOfMonth)
    .map((date) => dayOf(date.getTime()))
    .find((each) => year || each >= today);
  if (day === undefined) throw invalid(field, `There is no date ${quote(match[0])}.`);
  if (year && !year.startsWith("2"))
    throw invalid(field, `${quote(match[0])} is not in the years 2000 to 2999.`);
  return { day, hasYear: Boolean(year), rest };
}
