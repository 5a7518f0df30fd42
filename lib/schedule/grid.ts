import { openingFrom } from "./active-hours";
import { intervalSlotAfter, tallyIntervalSlots } from "./interval-slots";
import type { Timing } from "./timing";
import type { Tally } from "./wall-pattern";
import { tallyWallSlots, wallSlotAfter } from "./wall-slots";
import { clockOf } from "./zone-clock";

// The grid is the instants that a schedule and its hours name. Bounds pick the slots from it, and shift them.

export function gridAfter({ plan, timezone }: Timing, previous: number): number | null {
  switch (plan.kind) {
    case "once":
    case "never":
      return null;
    case "interval":
      return intervalSlotAfter(plan, clockOf(timezone), previous);
    case "wall":
      return wallSlotAfter(plan, clockOf(timezone), previous);
  }
}

/** Counts `point` itself and every one after it up to and including `until`. */
export function tallyGrid({ plan, timezone }: Timing, point: number, until: number): Tally {
  switch (plan.kind) {
    case "once":
    case "never":
      return { count: 1, last: point };
    case "interval":
      return tallyIntervalSlots(plan, clockOf(timezone), point, until);
    case "wall":
      return tallyWallSlots(plan, clockOf(timezone), point, until);
  }
}

/** Where the grid of an interval that is planned now begins. Other forms have the same grid whenever planned. */
export function gridOrigin(timing: Timing, now: number): number | null {
  const { plan, bounds, timezone } = timing;
  if (plan.kind !== "interval") return null;
  if (bounds?.startsAt == null) return gridAfter(timing, now);
  return plan.hours ? openingFrom(plan.hours, clockOf(timezone), bounds.startsAt) : bounds.startsAt;
}

/** The first point strictly after any instant, which need not be on the grid. */
export function gridPast(timing: Timing, origin: number | null, instant: number): number | null {
  if (timing.plan.kind !== "interval") return gridAfter(timing, instant);
  if (origin === null || origin > instant) return origin;
  return gridAfter(timing, tallyGrid(timing, origin, instant).last);
}
