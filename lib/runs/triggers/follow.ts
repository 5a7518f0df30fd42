import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { lockSlots } from "@/lib/jobs/slots.sql";
import type { Ending } from "../ending";
import { lockTriggered, STRANDED } from "./arrivals.sql";
import { receiveTriggers, type Trigger } from "./receive";

export interface Sequel {
  jobIds: string[];
  triggers: Trigger[];
}

/** The jobs that these endings trigger or set free, locked. It is one statement for a whole batch. */
export async function sequelOf(sql: Sql, endings: Ending[]): Promise<Sequel> {
  const ended = endings.map(({ job }) => job.id);
  const jobs = ended.length > 0 ? await lockTriggered(sql, ended) : [];
  if (jobs.length === 0) return { jobIds: [], triggers: [] };

  const followers = Map.groupBy(jobs, ({ after }) => after);
  const triggers = endings.flatMap(({ id, job, status, output = "" }) =>
    (followers.get(job.id) ?? [])
      // A run that began before its job changed hands is still the giver's.
      .filter(({ ownerId }) => status === "succeeded" && ownerId === job.ownerId)
      .map((follower): Trigger => {
        const source = { runId: id, jobId: job.id, jobName: job.name };
        return { jobId: follower.id, trigger: "after", input: output, source };
      }),
  );
  return { jobIds: jobs.map(({ id }) => id), triggers };
}

/** For triggers whose run ended with nothing to publish, as when an account is disabled. */
export async function startStranded(sql: Sql, configuration: Configuration, now: number): Promise<void> {
  const jobIds = (await sql<{ jobId: string }>(STRANDED)).map(({ jobId }) => jobId);
  await lockSlots(sql, jobIds);
  await receiveTriggers(sql, jobIds, [], { configuration, now });
}

export async function dropTriggersBefore(
  sql: Sql,
  restoredAt: Date,
  configuration: Configuration,
  now: number,
): Promise<void> {
  const waiting = await sql<{ jobId: string }>(
    `select distinct "jobId" from arrivals where waiting and at < $1`,
    [restoredAt],
  );
  const jobIds = waiting.map(({ jobId }) => jobId);
  const dropBecause = "Its trigger was waiting in the backup, and the original instance may have run it.";
  await lockSlots(sql, jobIds);
  await receiveTriggers(sql, jobIds, [], {
    configuration,
    now,
    dropBecause,
    dropBefore: restoredAt.getTime(),
  });
}
