import type { Sql } from "@/lib/db/database";

export interface Count {
  jobId: string;
  results: number;
  /** Whether its latest run failed or went well; null if it did neither. */
  failed: boolean | null;
}

interface PausedJob {
  id: string;
  ownerId: string;
  name: string;
  failures: number;
}

/**
 * Counts towards `maxRuns` and `pauseAfterFailures`, and stops the jobs that reach either. Gives those that it
 * paused. The caller holds the slots' locks.
 */
export async function countRuns(sql: Sql, counts: Count[]): Promise<PausedJob[]> {
  if (counts.length === 0) return [];
  return sql(
    `with counted as (
       select j.id, s."runCount" + c.results as runs, s."runCount" + c.results >= j."maxRuns" and not j."oneShot" as ends,
         case when c.failed then s.failures + 1 when not c.failed then 0 else s.failures end as failures,
         c.failed and j.enabled and s.failures + 1 >= j."pauseAfterFailures" as pauses
       from json_to_recordset($1::json) as c("jobId" uuid, results int, failed boolean)
       join slots s using ("jobId") join jobs j on j.id = c."jobId"),
     stored as (
       update slots s set "runCount" = c.runs, failures = c.failures,
         "nextRunAt" = case when c.ends or c.pauses then null else s."nextRunAt" end
       from counted c where s."jobId" = c.id)
     update jobs j set enabled = false, revision = revision + 1, "updatedAt" = now()
     from counted c where j.id = c.id and c.pauses returning j.id, j."ownerId", j.name, c.failures`,
    [JSON.stringify(counts)],
  );
}
