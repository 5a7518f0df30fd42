import { excerpt } from "@/lib/base/text";
import type { Gist } from "@/lib/runs/gists.sql";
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
    // One character more shows that it was cut.
    const gists = await desk.latestGists(items, EXCERPT_CHARS + 1);
    const jobs = items.map((job) => ({
      ...summaryOf(job),
      task: excerpt(job.prompt ?? job.message ?? job.skill ?? job.slash ?? "", EXCERPT_CHARS),
      lastRun: lastRunOf(desk, job, gists),
    }));
    const notes = nextCursor
      ? [`These are the ${MOST_JOBS} that run next. The Automation page has the rest.`]
      : undefined;
    return { answer: { jobs, notes } };
  },
};

function lastRunOf({ place }: Desk, job: Job, gists: Map<string, Gist>): object | null {
  const [recent] = job.recentRuns;
  const gist = recent && gists.get(recent.id);
  if (!gist) return null;
  const { status, reason, scheduledFor } = recent;
  // Every request to schedule starts with this list, and reading outside content would put them all under suspicion.
  const isWithheld = gist.fromOutside && place.conversationId !== null;
  return {
    at: formatInstant(scheduledFor.getTime(), job.effectiveTimezone),
    status,
    reason: reason ?? undefined,
    result: isWithheld
      ? "It came of outside content, so only History shows it."
      : excerpt(gist.text, EXCERPT_CHARS),
  };
}
