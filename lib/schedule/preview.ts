import { invalid } from "@/lib/base/problem";
import { boundsWarnings } from "./bounds-warnings";
import { checkBounds } from "./check-bounds";
import { comingSlots } from "./course";
import { describeTiming } from "./describe-timing";
import { gridOrigin } from "./grid";
import { slotPast } from "./slots";
import { resolveTiming, type TimingInput } from "./timing";
import { DAY, END_OF_TIME } from "./units";
import { warningsFor } from "./warnings";

export interface PreviewInput extends Omit<TimingInput, "setAt"> {
  from: number;
  count: number;
  runsLeft?: number | null;
  /** Only for its check and its warning: the shift itself is in the bounds. */
  jitterSeconds?: number | null;
  /** Of a saved job that keeps its plan. */
  countsFrom?: number;
  skippedSlot?: number;
}

export interface Preview {
  description: string;
  next: number[];
  warnings: string[];
}

export const MOST_PREVIEWED_SLOTS = 100;

/** Active hours move an interval's slots, so it has to be followed from its start, a day at a time. */
const MOST_YEARS_FOLLOWED = 50;

/** The slots that a job saved at `from` would get, from the functions that the worker uses. */
export function previewSchedule({
  from,
  count,
  runsLeft,
  jitterSeconds = null,
  countsFrom,
  skippedSlot,
  ...input
}: PreviewInput): Preview {
  if (!(from >= 0 && from < END_OF_TIME))
    throw invalid("from", "Preview from a time in the years 1970 to 2999.");
  if (!(Number.isInteger(count) && count >= 0 && count <= MOST_PREVIEWED_SLOTS)) {
    throw invalid("count", `Preview a whole number of slots, at most ${MOST_PREVIEWED_SLOTS}.`);
  }
  const timing = resolveTiming({ ...input, setAt: from });
  checkBounds(timing, jitterSeconds, from);
  const origin = countsFrom ?? gridOrigin(timing, from);
  const isFollowed = timing.plan.kind === "interval" && timing.plan.hours !== null;
  if (isFollowed && from - (origin ?? from) > MOST_YEARS_FOLLOWED * 366 * DAY) {
    throw invalid(
      "from",
      `Preview an interval with active hours from at most ${MOST_YEARS_FOLLOWED} years after its start.`,
    );
  }
  const first = slotPast(timing, origin, from);
  const next = comingSlots({ timing, next: first, skipsNext: first === skippedSlot, runsLeft }, count);
  const warnings = boundsWarnings(timing, { from, first, next, runsLeft, jitterSeconds });
  return { description: describeTiming(timing), next, warnings: [...warnings, ...warningsFor(timing, from)] };
}
