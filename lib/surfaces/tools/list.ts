import { excerpt } from "@/lib/base/text";
import { hasCheck } from "@/lib/jobs/check";
import { formatInstant } from "@/lib/schedule";
import { jobsAt, type Desk, type Job } from "../desk/desk";
import { summaryOf, type Tool } from "./tool";

const MOST_JOBS = 50;
const EXCERPT_CHARS = 200;

export const cronList: Tool = {
  name: "CronList",
  description: "Lists the jobs, with their ids, schedules, next slots, last runs and results.",
  listing: { purpose: "List jobs, in chat" },
  effect: "reads",
  inputSchema: { type: "object", properties: {} },
  async run(desk) {
    const { items, nextCursor } = await jobsAt(desk, MOST_JOBS);
    const jobs = [];
    for (const job of items) {
      const task = excerpt(job.prompt ?? job.message ?? job.skill ?? job.slash ?? "", EXCERPT_CHARS);
      jobs.push({ ...summaryOf(job), task, lastRun: await lastRunOf(desk, job) });
    }
    const notes = nextCursor
      ? [`These are the ${MOST_JOBS} that run next. The Automation page has the rest.`]
      : undefined;
    return { answer: { jobs, notes } };
  },
};

async function lastRunOf({ operations, place }: Desk, job: Job): Promise<object | null> {
  const [recent] = job.recentRuns;
  if (!recent) return null;
  const {
    status,
    reason,
    scheduledFor,
    output,
    error,
    input,
    readOutside,
    job: asRun,
  } = await operations.runs.get({ id: recent.id });
  // Every request to schedule starts with this list, and reading outside content would put them all under suspicion.
  const isWithheld = (hasCheck(asRun) || input !== null || readOutside) && place.conversationId !== null;
  return {
    at: formatInstant(scheduledFor.getTime(), job.effectiveTimezone),
    status,
    reason: reason ?? undefined,
    result: isWithheld
      ? "It came of outside content, so only History shows it."
      : excerpt(output ?? error ?? "", EXCERPT_CHARS),
  };
}
