import type { Sql } from "@/lib/db/database";
import { recalledBy } from "@/lib/jobs/memory.sql";
import type { QueuedRun } from "./run";

// The casts to text keep these statements off the indexes on status and owner, which look small to the planner
// just when a burst has filled them.

/** What a run `r` is told of those before it. */
export const PAST_OF_RUN = `
  select success."finishedAt" as "lastSuccessAt", success.output as "lastOutput", success."lastHosts",
    ${recalledBy(`r."jobId"`, `r."ownerId"`)} as memory
  from (select) run left join lateral (
    select "finishedAt", output,
      case when "readOutside" then coalesce(attempts->-1->'knownHosts', '[]') end as "lastHosts"
    from runs
    where "jobId" = r."jobId" and "ownerId"::text = r."ownerId"::text and status = 'succeeded' and r.job->>'prompt' is not null
    order by "scheduledFor" desc limit 1) success on true`;

/** Also finds runs already started under `claim`, which happens when the answer to a commit was lost. */
export function lockStartable(
  sql: Sql,
  runIds: string[],
  claim: string,
): Promise<(Omit<QueuedRun, "resumption"> & { resumption: string | null; started: boolean })[]> {
  return sql(
    `select r.id, r.job, r.trigger, r."scheduledFor", r.late, r.turn, r."activeMs", r."checkOutput", r.settings,
       r.input, r.source,
       r.resumption,
       coalesce(r.attempts, '[]') as attempts, r.status = 'running' as started,
       (select "nextRunAt" from slots where "jobId" = r."jobId"),
       r."inputTokens" + r."outputTokens" as "usedTokens", coalesce(r.cost, 0) as "usedCost", past.*
     from runs r, lateral (${PAST_OF_RUN}) past
     where r.id = any($1::uuid[]) and (
       r.status::text = 'queued' and coalesce(r."retryAt" <= clock_timestamp(), true)
       or r.status::text = 'running' and r.claim = $2)
     order by r.id for update of r`,
    [runIds, claim],
  );
}

export interface Admission {
  id: string;
  providerId: string | null;
  /** False for a run that has to wait for its provider. */
  starts: boolean;
}

export async function admitRuns(
  sql: Sql,
  admissions: Admission[],
  holder: { workerId: string; claim: string },
  now: number,
): Promise<void> {
  if (admissions.length === 0) return;
  await sql(
    `update runs r set "providerId" = a."providerId", "awaitsProvider" = not a.starts, "retryAt" = null,
       status = case when a.starts then 'running' else r.status end,
       "workerId" = case when a.starts then $2::uuid end,
       claim = case when a.starts then $3::uuid end,
       "startedAt" = coalesce(r."startedAt", case when a.starts then $4::timestamptz end)
     from json_to_recordset($1::json) as a(id uuid, "providerId" uuid, starts boolean)
     where r.id = a.id and r.status::text = 'queued'`,
    [JSON.stringify(admissions), holder.workerId, holder.claim, new Date(now)],
  );
}
