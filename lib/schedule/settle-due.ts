import { exclusionAt } from "./bounds";
import { slotAfter, tallySlots } from "./slots";
import type { Timing } from "./timing";
import { dayOf, END_OF_TIME, HOUR, MINUTE } from "./units";
import { clockOf } from "./zone-clock";

/** Every due slot is in exactly one of `run` and `missed`. */
export interface Settlement {
  run: { slot: number; late: boolean } | null;
  missed: { count: number; first: number; last: number } | null;
  /** Strictly after now; null when the job has no more slots. */
  next: number | null;
}

const ON_TIME = MINUTE;

/** What to do with a job whose stored next slot has come. At most the latest due slot runs. */
export function settleDue(
  timing: Timing,
  slot: number,
  now: number,
  { catchUpHours }: { catchUpHours: number },
): Settlement {
  if (slot > now) return { run: null, missed: null, next: slot };

  const following = slotAfter(timing, slot);
  const isBehind = following !== null && following <= now;
  const due = isBehind ? tallySlots(timing, slot, Math.min(now, END_OF_TIME - 1)) : { count: 1, last: slot };
  const next = isBehind ? slotAfter(timing, due.last) : following;

  const late = now - due.last > ON_TIME;
  const shift = timing.bounds?.shiftMs ?? 0;
  if (late && !runsLate(timing, due.last - shift, now - shift, catchUpHours)) {
    return { run: null, missed: { count: due.count, first: slot, last: due.last }, next };
  }
  const earlier = isBehind ? tallySlots(timing, slot, due.last - 1) : null;
  return {
    run: { slot: due.last, late },
    missed: earlier && { count: earlier.count, first: slot, last: earlier.last },
    next,
  };
}

function runsLate(timing: Timing, slot: number, now: number, catchUpHours: number): boolean {
  const { schedule, timezone, bounds } = timing;
  if (bounds?.catchUp === false) return false;
  // It has no later slot to fall back on, so not even its hours hold it back.
  if (schedule.form === "one-shot") return true;
  if (exclusionAt(timing, now)) return false;
  const clock = clockOf(timezone);
  switch (schedule.form) {
    case "none":
    case "interval":
      return true;
    case "cron":
      return now - slot <= catchUpHours * HOUR;
    case "clock":
      return now - slot < HOUR || dayOf(clock.wallAt(slot)) === dayOf(clock.wallAt(now));
  }
}
