import { Problem } from "@/lib/base/problem";
import { lockNamed, one, type Sql } from "@/lib/db/database";
import type { DryRunStatus } from "@/lib/db/rows";
import { notify } from "@/lib/db/notices";
import { enqueue, type Task } from "@/lib/db/tasks.sql";
import type { JobCopy, QueuedRun, Source } from "@/lib/runs/run";
import { PAST_OF_RUN } from "@/lib/runs/start.sql";
import { reportOfNothing, type DryRunReport } from "./report";

const MOST_AT_ONCE = 3;

// Nobody is watching any more, and it would spend money for nothing.
const LONGEST_WAIT_MINUTES = 10;

const UNFINISHED = `status in ('queued', 'running')`;

const TASK_PREFIX = "dry ";

function taskFor({ id }: { id: string }): Task {
  return { kind: "model", id: TASK_PREFIX + id, key: id };
}

/** Null for a task that is a run's. */
export function dryRunOf(taskId: string): string | null {
  return taskId.startsWith(TASK_PREFIX) ? taskId.slice(TASK_PREFIX.length) : null;
}

export interface DryRun {
  id: string;
  job: JobCopy;
  saved: boolean;
  input: string | null;
  sealedPassword: string | null;
}

export async function queueDryRun(
  sql: Sql,
  { id, job, saved, input, sealedPassword }: DryRun,
  actorId: string,
): Promise<void> {
  await lockNamed(sql, `dry runs of ${actorId}`);
  const { count } = await one(
    sql<{ count: number }>(
      `select count(*)::int from dry_runs where "actorId" = $1::uuid and ${UNFINISHED}`,
      [actorId],
    ),
  );
  if (count >= MOST_AT_ONCE)
    throw new Problem(
      "limit-reached",
      `An account has at most ${MOST_AT_ONCE} dry runs under way. Wait for one, or cancel it.`,
    );
  await sql(
    `insert into dry_runs (id, "actorId", job, saved, input, "sealedPassword", "createdAt")
     values ($1::uuid, $2::uuid, $3::json, $4, $5, $6, now())`,
    [id, actorId, JSON.stringify(job), saved, input, sealedPassword],
  );
  await enqueue(sql, [taskFor({ id })]);
}

export function readDryRun(
  sql: Sql,
  id: string,
  actorId: string,
): Promise<{ id: string; status: DryRunStatus; report: DryRunReport | null; createdAt: Date }[]> {
  return sql(
    `select id, status, report, "createdAt" from dry_runs where id = $1::uuid and "actorId" = $2::uuid`,
    [id, actorId],
  );
}

/** As with a run, only one claim wins it. Safe to repeat. */
export function claimDryRun(
  sql: Sql,
  id: string,
  holder: { workerId: string; claim: string },
): Promise<DryRun[]> {
  return sql(
    `update dry_runs set status = 'running', "workerId" = $2, claim = $3
     where id = $1 and (status = 'queued' and "createdAt" > now() - interval '${LONGEST_WAIT_MINUTES} min' or status = 'running' and claim = $3)
     returning id, job, saved, input, "sealedPassword"`,
    [id, holder.workerId, holder.claim],
  );
}

type Past = Pick<QueuedRun, "lastSuccessAt" | "lastOutput" | "lastHosts" | "memory"> & {
  follows: Source | null;
  lastInput: string | null;
};

/** `lastInput` is the last result of the job that it follows, or else what its own trigger last gave it. */
export function readPast(sql: Sql, { id, ownerId, after, prompt }: JobCopy): Promise<Past> {
  const latest = (column: string, jobId: string, wanted: string = column): string =>
    `(select ${wanted} from runs where "jobId" = ${jobId} and "ownerId"::text = r."ownerId"::text
       and status <> 'skipped' and ${column} is not null order by "scheduledFor" desc limit 1)`;
  return one(
    sql(
      `select past.*,
         (select json_build_object('jobId', id, 'jobName', name, 'runId', ${latest("output", "$4", "id")})
          from jobs where id = $4) as follows,
         coalesce(${latest("output", "$4")}, ${latest("input", `r."jobId"`)}) as "lastInput"
       from (select $1::uuid as "jobId", $2::uuid as "ownerId", $3::json as job) r, lateral (${PAST_OF_RUN}) past`,
      [id, ownerId, JSON.stringify({ prompt }), after],
    ),
  );
}

/** False if it had been stored before. One that was cancelled or given up keeps that report. */
export async function storeReport(
  sql: Sql,
  held: { id: string; claim: string },
  report: DryRunReport,
): Promise<boolean> {
  const stored = await sql(
    `update dry_runs set claim = null, "sealedPassword" = null, report = coalesce(report, $3::jsonb),
       status = case when status = 'running' then 'finished' else status end
     where id = $1 and claim = $2 returning true`,
    [held.id, held.claim, JSON.stringify(report)],
  );
  return stored.length > 0;
}

export async function cancelDryRun(sql: Sql, id: string): Promise<void> {
  await sql(
    `update dry_runs set status = 'cancelled', report = $2::jsonb where id = $1::uuid and ${UNFINISHED}`,
    [id, JSON.stringify(reportOfNothing("cancelled", "It was cancelled."))],
  );
  await notify(sql, "runCancelled", id);
}

export async function cancelDryRunsBefore(sql: Sql, instant: Date): Promise<void> {
  const found = await sql<{ id: string }>(
    `select id from dry_runs where ${UNFINISHED} and "createdAt" < $1`,
    [instant],
  );
  for (const { id } of found) await cancelDryRun(sql, id);
}

/** Ends those that nobody will carry on, and gives the rest a task in case theirs was lost. */
export async function sweepDryRuns(sql: Sql): Promise<void> {
  const error = "Its worker stopped before it finished, or none took it up. Try it again.";
  await sql(
    `update dry_runs set status = 'finished', report = $1::jsonb where ${UNFINISHED} and case when status = 'running'
       then "workerId" not in (select id from workers) else "createdAt" <= now() - interval '${LONGEST_WAIT_MINUTES} min' end`,
    [JSON.stringify(reportOfNothing("interrupted", error))],
  );
  await enqueue(
    sql,
    (await sql<{ id: string }>("select id from dry_runs where status = 'queued'")).map(taskFor),
  );
}

export async function removeOldDryRuns(sql: Sql): Promise<void> {
  await sql(`delete from dry_runs where "createdAt" < now() - interval '1 day' and not ${UNFINISHED}`);
}
