import { slotAfter, slotPast, tallySlots } from "./slots";
import type { Timing } from "./timing";

/** Where a job stands on its way through its slots. */
export interface Course {
  timing: Timing;
  next: number | null;
  /** The next slot is to be skipped. */
  skipsNext?: boolean;
  /** Null for no limit. Looking ahead, every slot is taken to give a result. */
  runsLeft?: number | null;
}

export interface SlotsInPeriod {
  count: number;
  first: number;
}

/** The slots at which the job will run, at most `count` of them. */
export function comingSlots(course: Course, count: number): number[] {
  const most = Math.min(count, course.runsLeft ?? Infinity);
  const slots: number[] = [];
  for (let slot = firstToRun(course); slot !== null && slots.length < most;) {
    slots.push(slot);
    slot = slotAfter(course.timing, slot);
  }
  return slots;
}

/** The same slots, counted between each edge and the next: null where there is none. */
export function slotsBetween(course: Course, edges: readonly number[]): (SlotsInPeriod | null)[] {
  let slot = firstToRun(course);
  let left = course.runsLeft ?? Infinity;
  const [from = 0] = edges;
  // Only a limit on runs makes it matter how many slots come before the first edge.
  if (slot !== null && slot < from && left === Infinity) {
    const shift = course.timing.bounds?.shiftMs ?? 0;
    slot = slotPast(course.timing, slot - shift, from - 1 - shift);
  }
  const takeBefore = (edge: number): SlotsInPeriod | null => {
    if (slot === null || slot >= edge || left <= 0) return null;
    const { count, last } = tallySlots(course.timing, slot, edge - 1);
    const taken = { count: Math.min(count, left), first: slot };
    left -= count;
    slot = slotAfter(course.timing, last);
    return taken;
  };
  return edges.map(takeBefore).slice(1);
}

function firstToRun({ timing, next, skipsNext }: Course): number | null {
  return next !== null && skipsNext ? slotAfter(timing, next) : next;
}
