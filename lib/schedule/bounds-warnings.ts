import { counted, listOf } from "@/lib/base/text";
import { localDateAt, skipsDates, type Bounds } from "./bounds";
import { formatDate } from "./format-instant";
import { gridOrigin } from "./grid";
import { slotAfter, slotPast } from "./slots";
import type { Timing } from "./timing";
import { instantFrom } from "./typed-moment";
import { dayOfDate } from "./typed-date";
import { DAY, SECOND } from "./units";

const MOST_DATES_NAMED = 4;
/** Following an interval through its active hours to a date in 2999 would take a second. */
const LOOK_AHEAD = 10 * 366 * DAY;

interface Previewed {
  from: number;
  first: number | null;
  next: number[];
  runsLeft?: number | null;
  jitterSeconds: number | null;
}

/** What the bounds do that a short list of slots does not show by itself. */
export function boundsWarnings(
  timing: Timing,
  { from, first, next, runsLeft, jitterSeconds }: Previewed,
): string[] {
  const { bounds, plan } = timing;
  if (plan.kind === "once" || plan.kind === "never") return [];
  const warnings = bounds && skipsDates(bounds) ? skippedDatesWarning(timing, bounds, from) : [];
  const last = next.at(-1);
  if (last !== undefined && slotAfter(timing, last) === null)
    warnings.push("The job ends after these slots.");
  else if (runsLeft && runsLeft <= next.length)
    warnings.push(`It ends after ${counted(runsLeft, "more result")}.`);
  else if (runsLeft === 0 || first === null) {
    warnings.push("These bounds leave no slot to come.");
  }
  if (bounds?.shiftMs) warnings.push(`Its jitter puts every slot ${bounds.shiftMs / SECOND} s later.`);
  else if (jitterSeconds) {
    warnings.push(`Its jitter puts every slot later by one fixed amount, of up to ${jitterSeconds} s.`);
  }
  return warnings;
}

/** Names only the dates that would have had a slot, within ten years of the first. */
function skippedDatesWarning(timing: Timing, bounds: Bounds, from: number): string[] {
  const { timezone } = timing;
  const unskipped = { ...timing, bounds: { ...bounds, skipDates: [], holidays: [], shiftMs: 0 } };
  const today = localDateAt(timezone, from);
  const lost: string[] = [];
  let slot = slotPast(unskipped, gridOrigin(timing, from), from);
  const horizon = (slot ?? from) + LOOK_AHEAD;
  for (const date of [...new Set([...bounds.skipDates, ...bounds.holidays])].sort()) {
    if (date < today || slot === null || lost.length > MOST_DATES_NAMED) continue;
    const midnight = dayOfDate(date) * DAY;
    if (midnight > horizon) break;
    slot = slotPast(unskipped, slot, Math.max(from, instantFrom(midnight, timezone) - 1));
    if (slot !== null && localDateAt(timezone, slot) === date) lost.push(formatDate(date));
  }
  if (lost.length > MOST_DATES_NAMED) lost[MOST_DATES_NAMED] = "later dates";
  return lost.length > 0 ? [`It skips ${listOf(lost)}.`] : [];
}
