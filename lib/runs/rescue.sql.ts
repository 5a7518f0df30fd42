import { settleApprovals } from "@/lib/approvals/approvals.sql";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import type { RunTrigger } from "@/lib/db/rows";
import { enqueue, queueOf } from "@/lib/db/tasks.sql";
import { CHECK_KIND_OF_RUN } from "@/lib/jobs/check";
import { lockSlots } from "@/lib/jobs/slots.sql";
import type { CheckKind } from "@/lib/policy/job-rules";
import { publish } from "./publish";
import { taskFor } from "./queue";
import { nextStage, type JobCopy, type Stage } from "./run";

const ABANDONED = `status = 'running' and "workerId" not in (select id from workers)`;

/** The claim stays on an interrupted run, so that a worker that was only frozen can still add its result. */
export function interruptAbandonedRuns(sql: Sql, configuration: Configuration, now: number): Promise<void> {
  const error = "Its worker died before it finished. It is not repeated, since it may have acted.";
  return interruptRuns(sql, ABANDONED, error, configuration, now);
}

export function interruptRunsFromBackup(
  sql: Sql,
  restoredAt: Date,
  configuration: Configuration,
  now: number,
): Promise<void> {
  // While it is held, an edit queues its job's passed slot, and a cancel the trigger that was waiting.
  const knownSince = `case when trigger = 'schedule' then (job->>'scheduleSetAt')::timestamptz else "scheduledFor" end`;
  const unfinished = `status in ('queued', 'running', 'waiting')
    and least("createdAt", ${knownSince}) < to_timestamp(${restoredAt.getTime() / 1000})`;
  const error =
    "It was unfinished in the backup, or fell due after it. It is not run, since the original instance may have done it.";
  return interruptRuns(sql, unfinished, error, configuration, now);
}

async function interruptRuns(
  sql: Sql,
  condition: string,
  error: string,
  configuration: Configuration,
  now: number,
): Promise<void> {
  const abandoned = await sql<{ jobId: string }>(`select "jobId" from runs where ${condition}`);
  if (abandoned.length === 0) return;
  const jobIds = abandoned.map(({ jobId }) => jobId);
  await lockSlots(sql, jobIds);

  const runs = await sql<{ id: string; job: JobCopy; scheduledFor: Date; trigger: RunTrigger }>(
    `update runs set status = 'interrupted', error = $2, "finishedAt" = $3, "retryAt" = null, "awaitsProvider" = false, resumption = null
     where ${condition} and "jobId" = any($1::uuid[]) returning id, job, trigger, "scheduledFor"`,
    [jobIds, error, new Date(now)],
  );
  await settleApprovals(
    sql,
    "runId",
    runs.map(({ id }) => id),
    "cancelled",
  );
  const endings = runs.map((run) => ({
    ...run,
    status: "interrupted" as const,
    error,
    slot: run.scheduledFor.getTime(),
  }));
  await publish(sql, endings, configuration, now);
}

/** `offset 0` keeps it one look-up by key for each run, whatever size the planner takes the queue to be. */
function lacksTask(stage: Stage): string {
  return `not exists (select from ${queueOf(stage)}.jobs where key = r.id::text and attempts < max_attempts offset 0)`;
}

export async function requeueRunsWithoutTask(sql: Sql): Promise<void> {
  const runs = await sql<{
    id: string;
    turn: number;
    retryAt: Date | null;
    checkKind: CheckKind | null;
    hasPrompt: boolean;
  }>(
    `select id, turn, "retryAt", job->>'prompt' is not null as "hasPrompt",
       case when "checkOutput" is null then ${CHECK_KIND_OF_RUN} end as "checkKind"
     from runs r where status = 'queued' and not "awaitsProvider"
       and ${lacksTask("local")} and ${lacksTask("model")}
     limit 10000`,
  );
  await enqueue(
    sql,
    runs.map((run) => taskFor(nextStage(run), run, run.retryAt)),
  );
}
