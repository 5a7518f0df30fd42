import { settleApprovals } from "@/lib/approvals/approvals.sql";
import { EXPIRIES_BEFORE_ADVICE } from "@/lib/approvals/definitions";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { enqueue } from "@/lib/db/tasks.sql";
import { lockSlots } from "@/lib/jobs/slots.sql";
import type { Ending } from "./ending";
import { publish } from "./publish";
import { taskFor } from "./queue";
import type { JobCopy } from "./run";

const MOST_AT_ONCE = 500;

/** Records the owner's answer, and queues the run that waits for it. False if it is too late for that. */
export async function answerApproval(
  sql: Sql,
  { id, runId }: { id: string; runId: string | null },
  status: "approved" | "denied",
): Promise<boolean> {
  if (runId) await sql("select true from runs where id = $1::uuid for update", [runId]);
  if ((await settleApprovals(sql, "id", [id], status)).length === 0) return false;
  if (runId) {
    await sql(`update runs set status = 'queued' where id = $1::uuid and status = 'waiting'`, [runId]);
    await enqueue(sql, [taskFor("model", { id: runId })]);
  }
  return true;
}

/** Ends the runs whose approval is overdue: of these jobs, or of any. Says whether there were some. */
export async function expireRuns(
  sql: Sql,
  configuration: Configuration,
  now: number,
  jobIds?: string[],
): Promise<boolean> {
  const overdue = await sql<{ runId: string; jobId: string }>(
    `select "runId", "jobId" from approvals where status = 'pending' and "runId" is not null
       and "expiresAt" <= clock_timestamp() and ($1::uuid[] is null or "jobId" = any($1))
     limit ${jobIds?.length ?? MOST_AT_ONCE}`,
    [jobIds],
  );
  if (overdue.length === 0) return false;
  const runIds = overdue.map(({ runId }) => runId);
  await lockSlots(
    sql,
    overdue.map(({ jobId }) => jobId),
  );
  await sql("select true from runs where id = any($1::uuid[]) order by id for update", [runIds]);

  const endings: Ending[] = [];
  for (const { runId, tool } of await settleApprovals(sql, "runId", runIds, "expired")) {
    const error = `Nobody answered its request to use ${tool} in time, so the call was not made.`;
    const [run] = await sql<{ id: string; job: JobCopy; scheduledFor: Date; trigger: Ending["trigger"] }>(
      `update runs set status = 'expired', error = $2, "finishedAt" = $3, resumption = null
       where id = $1 and status = 'waiting' returning id, job, trigger, "scheduledFor"`,
      [runId, error, new Date(now)],
    );
    if (!run) continue;
    const unanswered = (await keepsExpiring(sql, run.job)) ? tool : undefined;
    endings.push({ ...run, status: "expired", error, unanswered, slot: run.scheduledFor.getTime() });
  }
  await publish(sql, endings, configuration, now);
  return true;
}

/** A slot that was skipped asked nothing, and so breaks no row. */
async function keepsExpiring(sql: Sql, job: JobCopy): Promise<boolean> {
  const latest = await sql<{ status: string }>(
    `select status from runs where "jobId" = $1 and status <> 'skipped'
     order by "scheduledFor" desc limit ${EXPIRIES_BEFORE_ADVICE}`,
    [job.id],
  );
  return latest.filter(({ status }) => status === "expired").length === EXPIRIES_BEFORE_ADVICE;
}
