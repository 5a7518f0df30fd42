import type { Instance } from "@/bench/belfry/instance";
import { PROMPT_JOB, seedJobs } from "@/bench/belfry/seed";
import { NOBODY } from "@/lib/policy/actor";
import { DAY } from "@/lib/schedule/units";

const MINUTES_A_DAY = 1_440;

/** Near the most that `jobsPerAccount` allows. */
const JOBS_OF_BUSY_MEMBER = 150;

const SUBJECTS = "invoice backup weather release inbox roadmap budget outage hiring travel stock".split(" ");
const FORMS = "digest report check summary reminder review forecast".split(" ");
const SENTENCES = [
  "Read what has changed since yesterday, and leave out whatever was said before.",
  "Give the three points that matter most, each with its source.",
  "If there is nothing new, answer with one line that says so.",
  "Compare the figures with last week's, and explain any that moved by a tenth.",
  "Write for a reader who has two minutes and a phone.",
  "End with the questions that somebody has to decide today.",
  "Quote exact amounts, dates and version numbers.",
];

export interface StockedJob {
  id: string;
  ownerId: string;
  name: string;
  next: number;
}

/** Daily jobs at all times of day. A tenth are spread among the members; the first member has many more. */
export async function stockJobs(instance: Instance, count: number, members: string[]): Promise<StockedJob[]> {
  const now = Date.now();
  const busyEvery = 10 * Math.ceil(count / 10 / JOBS_OF_BUSY_MEMBER);
  const planned = Array.from({ length: count }, (_, index) => {
    // A prime step, so that a job's time of day says nothing of its age.
    const minute = (index * 7_919) % MINUTES_A_DAY;
    const today = now - (now % DAY) + minute * 60_000;
    const member =
      index % 10 === 0 ? 1 + ((index / 10) % (members.length - 1)) : index % busyEvery === 1 ? 0 : -1;
    return {
      ownerId: members[member] ?? NOBODY,
      name: `${SUBJECTS[index % SUBJECTS.length]} ${FORMS[index % FORMS.length]} (${index})`,
      prompt: `${promptOf(index)}${index < count / 20 ? " Moved from the legacy host." : ""}`,
      schedule: `daily ${new Date(today).toISOString().slice(11, 16)}`,
      timezone: "UTC",
      next: today > now ? today : today + DAY,
    };
  });
  const ids = await seedJobs(instance, count, PROMPT_JOB, (index) => ({ ...planned[index] }));
  const jobs = planned.map(({ ownerId, name, next }, index) => ({
    id: ids[index] ?? "",
    ownerId,
    name,
    next,
  }));
  await instance.postgres.sql(
    `update slots s set "nextRunAt" = to_timestamp(j.next / 1000)
     from json_to_recordset($1::json) as j(id uuid, next float8) where s."jobId" = j.id`,
    [JSON.stringify(jobs)],
  );
  return jobs;
}

function promptOf(index: number): string {
  const chosen = SENTENCES.filter((_, bit) => (index >> bit) & 1);
  return [PROMPT_JOB.prompt, ...chosen, `The ticket is T-${(index * 104_729).toString(36)}.`].join(" ");
}
