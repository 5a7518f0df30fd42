import { invalid } from "@/lib/base/problem";
import { shortestGapMs } from "./shortest-gap";
import type { Timing } from "./timing";
import { SECOND } from "./units";

/** Refuses bounds that contradict each other or their schedule. */
export function checkBounds(timing: Timing, jitterSeconds: number | null, now: number): void {
  const { startsAt = null, endsAt = null, skipDates = [], holidays = [] } = timing.bounds ?? {};
  if (startsAt !== null && endsAt !== null && endsAt < startsAt) {
    throw invalid("endsAt", "The end lies before the start. Choose a later end.");
  }
  if (timing.plan.kind === "once") {
    const given = {
      startsAt,
      endsAt,
      jitterSeconds,
      skipDates: skipDates[0],
      holidayCalendarId: holidays[0],
    };
    const [field] = Object.entries(given).find(([, value]) => value != null) ?? [];
    if (field)
      throw invalid(field, "A one-shot runs at its one time. Leave this out, or make the job repeat.");
  }
  if (!jitterSeconds) return;
  const gapSeconds = (shortestGapMs(timing, now) ?? Infinity) / SECOND;
  if (jitterSeconds >= gapSeconds) {
    throw invalid(
      "jitterSeconds",
      `The jitter must be shorter than the ${gapSeconds.toLocaleString("en")} seconds between two slots.`,
    );
  }
}
