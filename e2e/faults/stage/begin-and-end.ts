import { findDescendant } from "@/e2e/support/process-tree";
import { NOTICES } from "@/lib/db/notices";
import { retryWaitingNow } from "@/lib/delivery/outbox.sql";
import type { Edition } from "../evidence";
import { OwnedJob } from "../inject/owned-job";
import { until } from "../until";
import { countRows } from "./gather";
import type { JobBody } from "./job-mix";
import type { Stage } from "./stage";

const REQUESTS_AT_ONCE = 8;

// Not through REST: pausing settles a slot that is due, and so would hide a tick that had stopped.
const END_SLOTS = `
  update slots set "nextRunAt" = null from (
    select "jobId" as id, "nextRunAt" as at from slots
    where "jobId" = any($1::uuid[]) and "nextRunAt" > now() for update skip locked) ahead
  where "jobId" = id returning id, at`;

// One look at all three, since a run can trigger another or set a wake-up.
const WORK_LEFT = `(select from slots where "nextRunAt" is not null
  union all select from runs where "finishedAt" is null union all select from arrivals where waiting) work`;

// Spares the rest of a dead worker's 30 s. A living one would have renewed these twice.
const AGE_RESERVATIONS = `
  with aged as (
    update reservations set "seenAt" = "seenAt" - interval '1 min' where "seenAt" < now() - interval '12 s' returning id)
  select pg_notify('${NOTICES.choresDue}', '') from aged limit 1`;

/** No worker runs until all the jobs exist, so a trial opens with catching up and has no runs in peace. */
export async function createJobs(stage: Stage, bodies: JobBody[]): Promise<OwnedJob[]> {
  const launchersWorker = findDescendant(stage.instance.launcher.pid, /child\.js worker/);
  process.kill(launchersWorker, "SIGSTOP");
  try {
    const made = new Map<string | undefined, Promise<OwnedJob>>();
    const create = async (body: JobBody): Promise<OwnedJob> =>
      OwnedJob.create(stage.api, { ...body, after: (await made.get(body.after))?.story.id });
    const jobs = await inParallel(bodies, (body) => {
      const job = create(body);
      made.set(body.name, job);
      return job;
    });
    await Promise.all(stage.seats.map((seat) => seat.fill()));
    return jobs;
  } finally {
    process.kill(launchersWorker, "SIGCONT");
  }
}

/** Ends each job before its next slot, and waits until the workers have nothing left to do. */
export async function comeToRest(stage: Stage, recurring: OwnedJob[]): Promise<void> {
  stage.model.calmDown();
  stage.webhook.calmDown();
  const stories = new Map(recurring.map(({ story }) => [story.id, story]));
  await until("the tick to catch up", async () => {
    for (const { id, at } of await stage.database.sql<{ id: string; at: Date }>(END_SLOTS, [
      [...stories.keys()],
    ])) {
      const editions = stories.get(id)?.editions ?? [];
      editions.push({ ...(editions.at(-1) as Edition), enabled: false, at: at.getTime() - 1 });
    }
    const left = `slots join jobs on id = "jobId" where "nextRunAt" is not null and not "oneShot"`;
    return (await countRows(stage, left)) === 0;
  });
  await until("every one-shot, trigger, run and reservation to end", async () => {
    await stage.database.sql(AGE_RESERVATIONS);
    return (await countRows(stage, WORK_LEFT)) === 0 && (await countRows(stage, "reservations")) === 0;
  });
  const unsent = "deliveries where status in ('pending', 'sending')";
  await until("the outbox to empty", async () => {
    // Spares the wait for the unruly channel's last retries.
    await retryWaitingNow(stage.database.sql, stage.channelIds[0] as string);
    return (await countRows(stage, unsent)) === 0;
  });
}

async function inParallel<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = items.entries();
  const lanes = Array.from({ length: REQUESTS_AT_ONCE }, async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  });
  await Promise.all(lanes);
  return results;
}
