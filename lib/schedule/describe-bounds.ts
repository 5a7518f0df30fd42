import { counted } from "@/lib/base/text";
import { formatDateList } from "./date-list";
import { formatDate, formatInstant } from "./format-instant";
import { formatMoment } from "./typed-moment";

interface DescribedBounds {
  effectiveTimezone: string;
  startsAt: Date | null;
  endsAt: Date | null;
  maxRuns: number | null;
  runCount: number;
  skipDates: string[];
  holidayCalendarName: string | null;
  jitterSeconds: number | null;
  catchUp: boolean;
  pauseAfterFailures: number | null;
}

/** A phrase for each bound that a job has, for its page and for a model. */
export function describeBounds(job: DescribedBounds): string[] {
  const moment = (field: "startsAt" | "endsAt", instant: Date): string => {
    const typed = formatMoment(field, instant.getTime(), job.effectiveTimezone);
    return typed.includes(":") ? formatInstant(instant.getTime(), job.effectiveTimezone) : formatDate(typed);
  };
  return [
    job.startsAt && `From ${moment("startsAt", job.startsAt)}`,
    job.endsAt && `Until ${moment("endsAt", job.endsAt)}`,
    job.maxRuns && `At most ${counted(job.maxRuns, "run")}, ${job.runCount} so far`,
    job.skipDates.length > 0 && `Not on ${formatDateList(job.skipDates)}`,
    job.holidayCalendarName && `Not on the dates of “${job.holidayCalendarName}”`,
    job.jitterSeconds && `Up to ${job.jitterSeconds} s of jitter`,
    !job.catchUp && "Never runs late",
    job.pauseAfterFailures && `Pauses after ${counted(job.pauseAfterFailures, "failure")} in a row`,
  ].filter((phrase) => typeof phrase === "string");
}
