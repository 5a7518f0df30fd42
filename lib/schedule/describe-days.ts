import { listOf } from "@/lib/base/text";
import { monthName, weekdayName } from "./calendar-names";
import type { DayRule } from "./matching-days";

const NTH_WORDS = ["last", "first", "second", "third", "fourth", "fifth"];

export function ordinal(day: number): string {
  const suffix = day >= 11 && day <= 13 ? "th" : (["th", "st", "nd", "rd"][day % 10] ?? "th");
  return `${day}${suffix}`;
}

/** Which day fields really narrow the days: with "either", one that takes every day lets all through. */
export function narrowingFields(rule: DayRule): { byDay: boolean; byWeekday: boolean } {
  const byDay = rule.monthDays.length < 31;
  const byWeekday = rule.weekdays.length < 7;
  return rule.needsBoth ? { byDay, byWeekday } : { byDay: byDay && byWeekday, byWeekday: byDay && byWeekday };
}

/** As "every weekday" or "on the 1st of every month". */
export function describeDays(rule: DayRule): string {
  const { byDay, byWeekday } = narrowingFields(rule);
  const months = rule.months.length < 12 ? listOf(withRuns(rule.months, monthName)) : null;
  const inMonths = months ? ` in ${months}` : "";
  const ofMonths = ` of ${months ?? "every month"}`;
  if (!byDay && !byWeekday) return `every day${inMonths}`;
  if (!byDay) {
    const every = `every ${weekdaysOf(rule, "and")}${inMonths}`;
    const nth = `on ${nthWeekdaysOf(rule, "and")}${ofMonths}`;
    if (rule.nthWeekdays.length === 0) return every;
    return rule.weekdays.length === 0 ? nth : `${every} and ${nth}`;
  }

  const days = `on ${monthDaysOf(rule)}${ofMonths}`;
  if (!byWeekday) return days;
  const choices: string[] = [];
  if (rule.weekdays.length > 0) choices.push(`${rule.needsBoth ? "a" : "any"} ${weekdaysOf(rule, "or")}`);
  if (rule.nthWeekdays.length > 0) choices.push(nthWeekdaysOf(rule, "or"));
  const weekdays = choices.join(" or ");
  return rule.needsBoth ? `${days}, if it is ${weekdays},` : `${days} or on ${weekdays}${inMonths},`;
}

function weekdaysOf({ weekdays }: DayRule, joiner: "and" | "or"): string {
  if (weekdays.join() === "1,2,3,4,5") return "weekday";
  const mondayFirst = weekdays.toSorted((a, b) => (a || 7) - (b || 7));
  return listOf(mondayFirst.map(weekdayName), joiner);
}

function nthWeekdaysOf({ nthWeekdays }: DayRule, joiner: "and" | "or"): string {
  const phrases = nthWeekdays.map((item) => {
    const [weekday = 0, nth] = item.split("#").map(Number);
    return `the ${NTH_WORDS[nth || 0]} ${weekdayName(weekday)}`;
  });
  return listOf(phrases, joiner);
}

function monthDaysOf({ monthDays, movingDays }: DayRule): string {
  const moving = movingDays.map((item) => {
    if (item === "L") return "last day";
    return item === "LW" ? "last weekday" : `weekday nearest the ${ordinal(parseInt(item, 10))}`;
  });
  const isOddDays = monthDays.length === 16 && monthDays.every((day) => day % 2 === 1);
  return `the ${listOf([...(isOddDays ? ["odd days"] : withRuns(monthDays, ordinal)), ...moving])}`;
}

/** Names each value, shortening three or more in a row to "1st to 7th". */
export function withRuns(values: readonly number[], name: (value: number) => string, to = " to "): string[] {
  const runs: string[][] = [];
  values.forEach((value, index) => {
    if (values[index - 1] !== value - 1) runs.push([]);
    runs.at(-1)?.push(name(value));
  });
  return runs.flatMap((names) => (names.length < 3 ? names : `${names[0]}${to}${names.at(-1)}`));
}
