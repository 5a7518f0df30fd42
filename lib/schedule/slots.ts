import { dayEndAfter, isSkippedAt, skipsDates, type Bounds } from "./bounds";
import { gridAfter, gridOrigin, gridPast, tallyGrid } from "./grid";
import type { Timing } from "./timing";
import type { Tally } from "./wall-pattern";

/** The slot to store on create, resume or replan. A one-shot keeps its instant, even if that has passed. */
export function firstSlot(timing: Timing, now: number): number | null {
  return slotPast(timing, gridOrigin(timing, now), now);
}

/** The first slot whose time, before its jitter, is after `instant`. `origin` is where an interval's grid began. */
export function slotPast(timing: Timing, origin: number | null, instant: number): number | null {
  const { plan, bounds } = timing;
  if (plan.kind === "once") return plan.at;
  const point = gridPast(timing, origin, Math.max(instant, (bounds?.startsAt ?? -Infinity) - 1));
  return bounds ? slotFrom(timing, bounds, point) : point;
}

/** Strictly after `previousSlot`. Nothing follows a one-shot's slot. */
export function slotAfter(timing: Timing, previousSlot: number): number | null {
  const { bounds } = timing;
  if (!bounds) return gridAfter(timing, previousSlot);
  return slotFrom(timing, bounds, gridAfter(timing, previousSlot - bounds.shiftMs));
}

/** Counts `slot` itself and every slot after it up to and including `until`. */
export function tallySlots(timing: Timing, slot: number, until: number): Tally {
  const { bounds, timezone } = timing;
  if (!bounds) return tallyGrid(timing, slot, until);
  const tally = { count: 0, last: slot };
  for (let first: number | null = slot; first !== null && first <= until;) {
    const point = first - bounds.shiftMs;
    const dayEnd = skipsDates(bounds) ? dayEndAfter(timezone, point) : Infinity;
    const end = Math.min(until - bounds.shiftMs, bounds.endsAt ?? Infinity, dayEnd);
    const stretch = tallyGrid(timing, point, Math.max(point, end));
    tally.count += stretch.count;
    tally.last = stretch.last + bounds.shiftMs;
    first = slotAfter(timing, tally.last);
  }
  return tally;
}

/** The slot of the first point of the grid, from this one on, that the bounds let through. */
function slotFrom(timing: Timing, bounds: Bounds, first: number | null): number | null {
  let point = first;
  while (point !== null && point <= (bounds.endsAt ?? Infinity)) {
    if (!isSkippedAt(bounds, timing.timezone, point)) return point + bounds.shiftMs;
    point = gridPast(timing, point, dayEndAfter(timing.timezone, point));
  }
  return null;
}
