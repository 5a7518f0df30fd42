import { optionalNumber } from "@/components/forms/optional-number";
import type { Job } from "@/components/jobs/job";
import { formatDateList, formatMoment } from "@/lib/schedule";
import type { Parts } from "./parts";

/** The bounds and triggers, as they are typed. */
export const NO_BOUNDS = {
  startsAt: "",
  endsAt: "",
  maxRuns: "",
  skipDates: "",
  holidayCalendarId: "",
  jitterSeconds: "",
  catchUp: true,
  pauseAfterFailures: "",
  after: "",
  webhook: false,
};

export type BoundValues = typeof NO_BOUNDS;

type Counted = "maxRuns" | "jitterSeconds" | "pauseAfterFailures";
type BoundsInput = Omit<BoundValues, Counted> & Record<Counted, number | null>;

export function hasBounds(values: BoundValues): boolean {
  const bounds = { ...values, after: "", webhook: false };
  return Object.entries(NO_BOUNDS).some(([key, none]) => bounds[key as keyof BoundValues] !== none);
}

export function boundValuesOf(job: Job): BoundValues {
  const moment = (field: "startsAt" | "endsAt"): string =>
    job[field] ? formatMoment(field, job[field].getTime(), job.effectiveTimezone) : "";
  return {
    startsAt: moment("startsAt"),
    endsAt: moment("endsAt"),
    maxRuns: String(job.maxRuns ?? ""),
    skipDates: formatDateList(job.skipDates),
    holidayCalendarId: job.holidayCalendarId ?? "",
    jitterSeconds: String(job.jitterSeconds ?? ""),
    catchUp: job.catchUp,
    pauseAfterFailures: String(job.pauseAfterFailures ?? ""),
    after: job.after ?? "",
    webhook: job.webhook,
  };
}

/** The form keeps what was typed for a mode that does not show it, and leaves it out here. */
export function boundsInputOf(typed: BoundValues, mode: Parts["mode"]): BoundsInput {
  const values = mode === "Once" ? { ...NO_BOUNDS, catchUp: typed.catchUp } : typed;
  const { startsAt, endsAt, skipDates, holidayCalendarId, catchUp, after, webhook } = values;
  return {
    ...{ startsAt, endsAt, skipDates, holidayCalendarId, catchUp, after, webhook },
    maxRuns: optionalNumber("maxRuns", values.maxRuns),
    jitterSeconds: mode === "Trigger" ? null : optionalNumber("jitterSeconds", values.jitterSeconds),
    pauseAfterFailures: optionalNumber("pauseAfterFailures", values.pauseAfterFailures),
  };
}
