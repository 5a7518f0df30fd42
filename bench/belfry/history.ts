import { newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import { DAY } from "@/lib/schedule/units";
import { dayOf } from "@/lib/usage/day";
import { addUsage } from "@/lib/usage/record.sql";
import type { Instance } from "./instance";
import { PROMPT_JOB, seedJobs } from "./seed";
import { addModel } from "./services";

export const DAYS_OF_HISTORY = 10;

const RUNS_A_STATEMENT = 10_000;
const MINUTES_A_DAY = 1_440;
const USAGE = { model: "local/small", runs: 1, inputTokens: 900, outputTokens: 100, cost: 0.004 };

/** Daily jobs at all times of day, each with a run and its usage on each of the last days. Gives their ids. */
export async function seedHistory(instance: Instance, count: number): Promise<string[]> {
  const { sql } = instance.postgres;
  await addModel(instance);
  const minuteOf = (index: number): number => Math.floor((index * MINUTES_A_DAY) / count);
  const jobIds = await seedJobs(instance, count, PROMPT_JOB, (index) => ({
    schedule: `${minuteOf(index) % 60} ${Math.floor(minuteOf(index) / 60)} * * *`,
    timezone: "UTC",
  }));

  const now = Date.now();
  const jobs = jobIds.map((jobId, index) => {
    const today = now - (now % DAY) + minuteOf(index) * 60_000;
    return { jobId, next: today > now ? today : today + DAY };
  });
  await sql(
    `update slots s set "nextRunAt" = to_timestamp(j.next / 1000)
     from json_to_recordset($1::json) as j("jobId" uuid, next float8) where s."jobId" = j."jobId"`,
    [JSON.stringify(jobs)],
  );

  jobs.sort((a, b) => a.next - b.next);
  for (let back = DAYS_OF_HISTORY; back > 0; back--) {
    for (let from = 0; from < count; from += RUNS_A_STATEMENT) {
      const part = jobs.slice(from, from + RUNS_A_STATEMENT);
      await addRuns(
        sql,
        part.map(({ jobId, next }) => ({ jobId, at: next - back * DAY })),
      );
      const usage = part.map(({ jobId }) => ({ ...USAGE, jobId, ownerId: NOBODY, name: "Copy" }));
      await addUsage(sql, usage, dayOf(now - (back - 1) * DAY, "UTC"));
    }
  }
  return jobIds;
}

/** One in fifty has failed. */
async function addRuns(sql: Sql, runs: { jobId: string; at: number }[]): Promise<void> {
  await sql(
    `insert into runs (id, "jobId", "ownerId", "jobName", job, trigger, status, reason, output,
       "scheduledFor", "createdAt", "startedAt", "finishedAt")
     select r.id, j.id, j."ownerId", j.name, to_json(j), 'schedule',
       (case when failed then 'failed' else 'succeeded' end)::"RunStatus", case when failed then 'model'::"RunReason" end,
       case when not failed then repeat('All is well. ', 20) end, slot, slot, slot, slot
     from json_to_recordset($1::json) as r(id uuid, "jobId" uuid, at float8, failed boolean)
     join jobs j on j.id = r."jobId", to_timestamp(at / 1000) as slot order by r.id`,
    [JSON.stringify(runs.map((run, index) => ({ ...run, id: newId(run.at), failed: index % 50 === 0 })))],
  );
}
