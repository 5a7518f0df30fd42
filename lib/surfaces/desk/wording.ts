import { literal } from "@/lib/base/markdown";
import { formatInstant } from "@/lib/schedule";
import { jobsAt, type Desk, type Job } from "./desk";

const MOST_LISTED = 50;

const UNLISTED_IN_ROOMS = "Personal jobs are not shown in a room. Ask in a direct chat.";

export function nameOf(job: Job): string {
  return `“${literal(job.name)}”`;
}

export function slotsOf({ upcoming, effectiveTimezone }: Job, count: number): string[] {
  return upcoming.slice(0, count).map((slot) => formatInstant(slot.getTime(), effectiveTimezone));
}

export function routeOf({ route }: Job): string {
  return route.channelId ? `the channel “${route.description}”` : route.description.toLowerCase();
}

export function nextOf(job: Job): string {
  const [next] = slotsOf(job, 1);
  return next ? `Next: ${next} (${job.effectiveTimezone}).` : (job.stopped ?? `It is ${job.status}.`);
}

export function outlookOf(job: Job): string {
  return [nextOf(job), `Results go to ${literal(routeOf(job))}.`, ...job.warnings.map(literal)].join(" ");
}

export async function listInWords(desk: Desk): Promise<string> {
  const { items, nextCursor } = await jobsAt(desk, MOST_LISTED);
  const unlisted = desk.place.platform === "room" ? [UNLISTED_IN_ROOMS] : [];
  if (items.length === 0) return unlisted[0] ?? "There are no jobs.";
  const lines = items.map(
    (job) =>
      `- **${literal(job.name)}**: ${literal(job.schedule ?? job.description)}. ${nextOf(job)} \`${job.id}\``,
  );
  return [lines.join("\n"), ...(nextCursor ? ["The Automation page has the rest."] : []), ...unlisted].join(
    "\n\n",
  );
}
