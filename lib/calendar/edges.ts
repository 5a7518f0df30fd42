import { dayOfDate, instantFrom } from "@/lib/schedule";
import { DAY, HOUR } from "@/lib/schedule/units";
import type { CalendarView } from "./definitions";

/** The instants between a view's cells: the hours of a day, or the days of whole weeks from Monday. */
export function edgesOf(view: CalendarView, date: string, timezone: string): number[] {
  const day = dayOfDate(date);
  if (view === "day") {
    // An hour that the clocks skip has no cell, and one that they repeat has one.
    const hours = Array.from({ length: 25 }, (_, hour) => instantFrom(day * DAY + hour * HOUR, timezone));
    return [...new Set(hours)];
  }
  const [year = 0, month = 0] = date.split("-").map(Number);
  const [first, last] =
    view === "week" ? [day, day] : [Date.UTC(year, month - 1, 1) / DAY, Date.UTC(year, month, 0) / DAY];
  const monday = mondayOf(first);
  const days = mondayOf(last) + 7 - monday;
  return Array.from({ length: days + 1 }, (_, index) => instantFrom((monday + index) * DAY, timezone));
}

/** Day 0 was a Thursday. */
function mondayOf(day: number): number {
  return day - ((day + 3) % 7);
}
