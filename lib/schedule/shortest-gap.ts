import { boundedCache } from "./bounded-cache";
import { intervalSlotAfter, type IntervalPlan } from "./interval-slots";
import { CALENDAR_CYCLE, nextMatchingDay, type DayRule } from "./matching-days";
import type { Timing } from "./timing";
import { DAY } from "./units";
import { nthTime, timesPerDay, type WallPattern } from "./wall-pattern";
import { clockOf, ZoneClock } from "./zone-clock";

/** The closest that two slots come, as if the clocks never changed. Null unless it repeats. */
export function shortestGapMs({ plan, timezone }: Timing, from: number): number | null {
  switch (plan.kind) {
    case "once":
    case "never":
      return null;
    case "interval":
      return plan.hours ? shortestMovedGap(plan, clockOf(timezone).offsetAt(from), from) : plan.everyMs;
    case "wall":
      return shortestWallGap(plan.pattern);
  }
}

/** Two gaps tell all: either one is the plain interval, or the slots have settled on the opening. */
function shortestMovedGap(plan: IntervalPlan, offset: number, from: number): number {
  const steadyClock = new ZoneClock(() => offset);
  const after = (slot: number): number => intervalSlotAfter(plan, steadyClock, slot) ?? slot + plan.everyMs;
  const first = after(from);
  const second = after(first);
  return Math.min(second - first, after(second) - second);
}

function shortestWallGap(pattern: WallPattern): number {
  const count = timesPerDay(pattern);
  const firstToLast = nthTime(pattern, count - 1) - nthTime(pattern, 0);
  let shortest = fewestDaysApart(pattern.days) * DAY - firstToLast;
  for (let index = 1; index < count; index++) {
    shortest = Math.min(shortest, nthTime(pattern, index) - nthTime(pattern, index - 1));
  }
  return shortest;
}

const fewestDaysApart = boundedCache(1024, (rule: DayRule): number => {
  // Twice round, so that a day which comes once a cycle is seen twice.
  const last = 2 * CALENDAR_CYCLE.last - CALENDAR_CYCLE.first;
  let fewest = Infinity;
  let day = nextMatchingDay(rule, CALENDAR_CYCLE.first, last);
  while (day !== null && fewest > 1) {
    const next = nextMatchingDay(rule, day + 1, last);
    if (next !== null) fewest = Math.min(fewest, next - day);
    day = next;
  }
  return fewest;
});
