import { firstSlot, slotAfter } from "./slots";
import type { Timing } from "./timing";
import { DAY } from "./units";
import { clockOf } from "./zone-clock";

const DAYS = 30;

// Past this, counting one by one would take longer than a keystroke.
const MOST_COUNTED = 1_000;

/** The slots of the next 30 days. A dense schedule's are reckoned from one whole day of it. */
export function slotsAMonth(timing: Timing, now: number): number {
  if (timing.plan.kind === "once") return 1;
  const counted = count(timing, now, now + DAYS * DAY, MOST_COUNTED);
  if (counted < MOST_COUNTED) return counted;

  const offset = clockOf(timing.timezone).offsetAt(now);
  const today = Math.floor((now + offset) / DAY) * DAY - offset;
  const busyDays = Array.from({ length: DAYS }, (_, index) => today + (index + 1) * DAY - 1).filter(
    (eve) => count(timing, eve, eve + DAY, 1) > 0,
  );
  const [eve = now] = busyDays;
  return busyDays.length * count(timing, eve, eve + DAY, Infinity);
}

function count(timing: Timing, after: number, until: number, most: number): number {
  let counted = 0;
  for (let slot = firstSlot(timing, after); slot !== null && slot <= until && counted < most; counted++)
    slot = slotAfter(timing, slot);
  return counted;
}
