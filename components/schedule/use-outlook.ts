import { refusalOf, type Refusal } from "@/components/api/refusal";
import { useNow } from "@/components/time/use-now";
import { invalid, isProblem } from "@/lib/base/problem";
import {
  parseSchedule,
  parseZone,
  previewSchedule,
  resolveTiming,
  shortestGapMs,
  type Preview,
} from "@/lib/schedule";
import { composeSchedule, type Parts } from "./parts";
import { useGapLimit } from "./use-gap-limit";

const SLOTS_SHOWN = 5;

/** A saved job's timing and slots. */
export interface SavedPlan {
  schedule: string | null;
  effectiveTimezone: string;
  hours: string | null;
  description: string;
  upcoming: Date[];
}

export interface Outlook {
  preview?: Preview & { timezone: string };
  fault?: Refusal;
}

/** What the typed timing would do. A refusal is an ordinary state of something half typed. */
export function useOutlook(parts: Parts, typedZone: string, hours: string, saved?: SavedPlan): Outlook {
  const from = useNow();
  const limit = useGapLimit();
  try {
    const schedule = parseSchedule(composeSchedule(parts)).text;
    const timezone = parseZone(typedZone);
    // Saving the same timing moves no slot, so an interval or a delay must not be counted from now.
    const isKept =
      saved?.schedule === schedule && saved.effectiveTimezone === timezone && (saved.hours ?? "") === hours;
    const kept = isKept ? saved.upcoming.map(Number) : [];
    if (isKept && parts.mode === "Once") {
      return { preview: { description: saved.description, next: kept, warnings: [], timezone } };
    }
    const gap = limit && shortestGapMs(resolveTiming({ schedule, timezone, hours, setAt: from }), from);
    if (limit && (gap ?? Infinity) < limit.ms) throw invalid("schedule", limit.rule);
    const preview = previewSchedule({ schedule, timezone, hours, from, count: SLOTS_SHOWN });
    return { preview: { ...preview, ...(kept.length > 0 && { next: kept }), timezone } };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { fault: refusalOf(error) };
  }
}
