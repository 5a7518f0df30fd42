import type { Configuration } from "@/lib/configuration/configuration";
import { databaseNow } from "@/lib/db/clock";
import type { Sql } from "@/lib/db/database";
import { TIMED_COLUMNS, type CoursedJob } from "@/lib/jobs/bounds";
import type { Plan } from "@/lib/jobs/plan";
import { lockSlots, type SlotMove } from "@/lib/jobs/slots.sql";
import { settleJobs } from "./settle";

const BATCH = 2_000;

/** Locks jobs a batch at a time, settles what is due under `before`, and hands on those that may have slots to come. */
export async function forEachBatch(
  sql: Sql,
  jobs: { id: string }[],
  before: Configuration,
  replan: (jobs: CoursedJob[], now: number) => Promise<void>,
): Promise<void> {
  for (let from = 0; from < jobs.length; from += BATCH) {
    const ids = jobs.slice(from, from + BATCH).map(({ id }) => id);
    await lockSlots(sql, ids);
    const now = await databaseNow(sql);
    await settleJobs(sql, ids, { configuration: before, now, mayPost: false });
    const settled = await sql<CoursedJob>(
      `select ${TIMED_COLUMNS} from jobs j join slots s on s."jobId" = j.id
       where j.id = any($1::uuid[]) and s.problem is null and j.schedule is not null
         and (j."oneShot" or j.enabled and coalesce(s."runCount" < j."maxRuns", true))`,
      [ids],
    );
    await replan(settled, now);
  }
}

export function moveTo(job: { id: string }, { nextRunAt, gridFrom }: Plan): SlotMove {
  return { jobId: job.id, next: nextRunAt?.getTime() ?? null, gridFrom: gridFrom?.getTime() };
}
