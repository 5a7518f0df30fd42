import { settleApprovals } from "@/lib/approvals/approvals.sql";
import type { Sql } from "@/lib/db/database";
import { notify } from "@/lib/db/notices";

/** Ends the unfinished runs whose `column` is `id`, and tells their workers to stop. Gives their number. */
export async function cancelRuns(
  sql: Sql,
  column: "id" | "jobId" | "ownerId",
  id: string,
  why: string,
): Promise<number> {
  const cancelled = await sql<{ id: string }>(
    `update runs set status = 'cancelled', error = $2, "finishedAt" = clock_timestamp(), "retryAt" = null,
       "awaitsProvider" = false, resumption = null
     where "${column}" = $1::uuid and status in ('queued', 'running', 'waiting') returning id`,
    [id, why],
  );
  if (cancelled.length === 0) return 0;
  await settleApprovals(
    sql,
    "runId",
    cancelled.map((run) => run.id),
    "cancelled",
  );
  for (const run of cancelled) await notify(sql, "runCancelled", run.id);
  return cancelled.length;
}

export async function cancelledAmong(sql: Sql, runIds: string[]): Promise<string[]> {
  if (runIds.length === 0) return [];
  const runs = await sql<{ id: string }>(
    "select id from runs where id = any($1::uuid[]) and status = 'cancelled'",
    [runIds],
  );
  return runs.map(({ id }) => id);
}
