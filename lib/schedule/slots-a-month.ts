import { slotsBetween } from "./course";
import { firstSlot } from "./slots";
import type { Timing } from "./timing";
import { DAY } from "./units";

const MONTH = 30 * DAY;

/** The slots of the next 30 days, or of the first 30 of a job that starts later. */
export function slotsAMonth(timing: Timing, now: number, runsLeft: number | null): number {
  if (timing.plan.kind === "once") return 1;
  const start = timing.bounds?.startsAt ?? 0;
  const from = Math.max(start, now + 1);
  const [month] = slotsBetween({ timing, next: firstSlot(timing, now), runsLeft }, [from, from + MONTH]);
  return month?.count ?? 0;
}
