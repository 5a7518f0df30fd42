import { refusalOf, type Refusal } from "@/components/api/refusal";
import { useHolidays } from "@/components/holidays/holidays";
import type { Job } from "@/components/jobs/job";
import { useNow } from "@/components/time/use-now";
import { invalid, isProblem } from "@/lib/base/problem";
import {
  boundsOf,
  parseSchedule,
  parseZone,
  previewSchedule,
  readBounds,
  resolveTiming,
  shortestGapMs,
  type Preview,
} from "@/lib/schedule";
import { boundsInputOf, boundValuesOf, type BoundValues } from "./bound-values";
import { composeSchedule, type Parts } from "./parts";
import { useGapLimit } from "./use-gap-limit";

const SLOTS_SHOWN = 5;

/** The fields that the builder needs in the form around it. */
export interface TimingValues extends BoundValues {
  schedule: Parts;
  timezone: string;
  hours: string;
}

export interface Outlook {
  preview?: Preview & { timezone: string };
  fault?: Refusal;
}

/** What the typed timing would do. A refusal is an ordinary state of something half typed. */
export function useOutlook(values: TimingValues, saved?: Job): Outlook {
  const from = useNow();
  const limit = useGapLimit();
  const calendars = useHolidays().data;
  const { schedule: parts, hours } = values;
  try {
    const schedule = parts.mode === "Trigger" ? null : parseSchedule(composeSchedule(parts)).text;
    const timezone = parseZone(values.timezone);
    // Saving the same timing moves no slot, so an interval or a delay must not be counted from now.
    const isSame =
      saved?.schedule === schedule && saved.effectiveTimezone === timezone && (saved.hours ?? "") === hours;
    const kept = isSame && boundValuesOf(saved).startsAt === values.startsAt ? saved : undefined;
    if (kept && parts.mode === "Once") {
      return {
        preview: { description: kept.description, next: kept.upcoming.map(Number), warnings: [], timezone },
      };
    }
    const gap = limit && shortestGapMs(resolveTiming({ schedule, timezone, hours, setAt: from }), from);
    if (limit && (gap ?? Infinity) < limit.ms) throw invalid("schedule", limit.rule);

    const typed = boundsInputOf(values, parts.mode);
    const { maxRuns, jitterSeconds } = typed;
    const holidays = calendars?.find(({ id }) => id === typed.holidayCalendarId)?.dates;
    const preview = previewSchedule({
      ...{ schedule, timezone, hours, from, jitterSeconds, count: SLOTS_SHOWN },
      bounds: boundsOf({ id: saved?.id, jitterSeconds, ...readBounds(typed, timezone, from) }, holidays),
      runsLeft: maxRuns && Math.max(0, maxRuns - (saved?.runCount ?? 0)),
      countsFrom: kept?.countsFrom?.getTime(),
      skippedSlot: kept?.skippedSlot?.getTime(),
    });
    return { preview: { ...preview, timezone } };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { fault: refusalOf(error) };
  }
}
