import type { TranscriptEntry } from "@/lib/agent/transcript";
import { firstIdAt } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import type { Run } from "@/lib/db/rows";
import { acrossOwners, Parameters } from "@/lib/db/parameters";
import type { RunReason, RunStatus } from "./definitions";
import type { JobCopy, Source } from "./run";

const SUMMARY = [
  "id",
  "jobId",
  "ownerId",
  "jobName",
  "trigger",
  "source",
  "status",
  "reason",
  "scheduledFor",
  "late",
  "missedCount",
  "missedUntil",
  "createdAt",
  "startedAt",
  "finishedAt",
  "activeMs",
  "retryAt",
  "awaitsProvider",
  "output",
  "truncated",
  "error",
  "model",
  "inputTokens",
  "outputTokens",
  "cost",
] as const;

const SUMMARY_COLUMNS = SUMMARY.map((column) => `r."${column}"`).join(", ");

const RECENT_RUNS = 12;

export type RunSummary = Omit<Pick<Run, (typeof SUMMARY)[number]>, "reason" | "source"> & {
  reason: RunReason | null;
  source: Source | null;
};

interface RunDetail extends RunSummary {
  job: JobCopy;
  jobExists: boolean;
  readOutside: boolean;
  input: string | null;
  checkOutput: string | null;
  attempts: { startedAt: Date; finishedAt: Date; error: string | null }[];
  transcript: TranscriptEntry[];
}

interface RunSearch {
  ownerIds: string[];
  jobId?: string | null;
  status?: RunStatus | null;
  reason?: RunReason | null;
  from?: Date;
  to?: Date;
  beforeId?: string;
  limit: number;
}

export function searchRuns(sql: Sql, search: RunSearch): Promise<RunSummary[]> {
  const parameters = new Parameters();
  const tests = {
    '"jobId" =': search.jobId,
    "status =": search.status,
    "reason =": search.reason,
    "id >=": search.from && firstIdAt(search.from.getTime()),
    "id <=": search.to && firstIdAt(search.to.getTime()),
    "id <": search.beforeId,
  };
  const conditions = Object.entries(tests).flatMap(([test, value]) =>
    value ? `and r.${test} ${parameters.add(value)}` : [],
  );
  const rowsOf = (owner: string): string =>
    `select ${SUMMARY_COLUMNS} from runs r where r."ownerId" = ${owner} ${conditions.join(" ")}`;
  const page = `order by id desc limit ${parameters.add(search.limit)}`;
  return sql(acrossOwners(search.ownerIds, parameters, rowsOf, page), parameters.values);
}

export function readRun(sql: Sql, id: string, ownerIds: string[]): Promise<RunDetail[]> {
  return sql(
    `select ${SUMMARY_COLUMNS}, r.job, r.input, r."checkOutput", r."readOutside",
       coalesce(r.attempts, '[]') as attempts, coalesce(r.transcript, '[]') as transcript,
       exists (select from jobs where id = r."jobId" and "ownerId" = any($2::uuid[])) as "jobExists"
     from runs r where r.id = $1::uuid and r."ownerId" = any($2::uuid[])`,
    [id, ownerIds],
  );
}

type RecentRun = Pick<RunSummary, "id" | "jobId" | "status" | "reason" | "scheduledFor">;

export async function recentRuns(
  sql: Sql,
  jobs: { id: string; ownerId: string }[],
): Promise<Map<string, RecentRun[]>> {
  const runs = await sql<RecentRun>(
    `select recent.* from unnest($1::uuid[], $2::uuid[]) as job(id, "ownerId"), lateral (
       select id, "jobId", status, reason, "scheduledFor" from runs
       where "jobId" = job.id and "ownerId"::text = job."ownerId"::text
       order by "scheduledFor" desc limit ${RECENT_RUNS}) recent
     order by "scheduledFor" desc`,
    [jobs.map((job) => job.id), jobs.map((job) => job.ownerId)],
  );
  return Map.groupBy(runs, (run) => run.jobId);
}
