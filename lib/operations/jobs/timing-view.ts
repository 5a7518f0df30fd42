import { z } from "zod";
import { capitalised, counted } from "@/lib/base/text";
import type { Configuration } from "@/lib/configuration/configuration";
import { courseOf, endOf, skipsNext } from "@/lib/jobs/bounds";
import { statusOf, type PlannedJob } from "@/lib/jobs/job";
import { comingSlots, describeTiming } from "@/lib/schedule";

const UPCOMING_SLOTS = 5;

const text = z.string().nullable();
const date = z.date().nullable();
const number = z.number().nullable();

export const timingView = z.object({
  description: z.string().describe("The schedule and the triggers in words."),
  nextRunAt: date.describe("The next slot at which it runs."),
  upcoming: z.array(z.date()).describe(`The next ${UPCOMING_SLOTS} slots.`),
  countsFrom: date.describe("An instant that an interval's slots count from."),
  startsAt: date,
  endsAt: date,
  maxRuns: number,
  runCount: z.number().describe("The runs that count towards maxRuns."),
  skipDates: z.array(z.string()),
  holidayCalendarId: text,
  holidayCalendarName: text,
  jitterSeconds: number,
  catchUp: z.boolean(),
  pauseAfterFailures: number,
  skippedSlot: date.describe("The slot before nextRunAt, if it is to be skipped."),
  stopped: text.describe("Why it has ended or paused itself."),
  after: text,
  afterName: text,
  webhook: z.boolean(),
});

type TimingView = z.infer<typeof timingView>;

/** `sources` has the names of the jobs that are followed. */
export function viewTiming(
  job: PlannedJob,
  configuration: Configuration,
  sources: Map<string, string>,
): TimingView {
  const afterName = sources.get(job.after ?? "") ?? null;
  const { description, upcoming } = describeSlots(job, configuration);
  const starts = [
    job.schedule !== null && description,
    afterName !== null && `after “${afterName}” succeeds`,
    job.webhook && "when its webhook is called",
  ];
  const sentence = starts.filter(Boolean).join(", and ") || "Only by hand";
  return {
    ...job,
    skipDates: [...job.skipDates],
    description: capitalised(sentence),
    upcoming,
    countsFrom: job.nextRunAt && (job.gridFrom ?? job.nextRunAt),
    nextRunAt: skipsNext(job) ? (upcoming[0] ?? null) : job.nextRunAt,
    skippedSlot: skipsNext(job) ? job.skippedSlot : null,
    holidayCalendarName: configuration.holidays.get(job.holidayCalendarId ?? "")?.name ?? null,
    stopped: whyStopped(job, job.timezone ?? configuration.settings.timezone),
    afterName,
  };
}

function describeSlots(
  job: PlannedJob,
  configuration: Configuration,
): Pick<TimingView, "description" | "upcoming"> {
  try {
    const course = courseOf(job, configuration);
    const upcoming = comingSlots(course, UPCOMING_SLOTS).map((slot) => new Date(slot));
    return { description: describeTiming(course.timing), upcoming };
  } catch {
    // A job that cannot be read must still be listed, so that it can be mended.
    return { description: job.schedule ?? "", upcoming: [] };
  }
}

function whyStopped(job: PlannedJob, timezone: string): string | null {
  if (job.oneShot) return null;
  if (statusOf(job) === "finished") return endOf(job, timezone, Date.now());
  const pausedItself = !job.enabled && job.failures >= (job.pauseAfterFailures ?? Infinity);
  return pausedItself ? `It paused itself after ${counted(job.failures, "failed run")} in a row.` : null;
}
