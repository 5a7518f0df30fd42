import type { Sql } from "@/lib/db/database";
import type { RunTrigger } from "@/lib/db/rows";
import type { Source, Verdict } from "./run";

export interface NewRun extends Verdict {
  id: string;
  jobId: string;
  trigger: RunTrigger;
  slot: number;
  late?: boolean;
  turn?: number;
  missedCount?: number;
  missedUntil?: number;
  input?: string;
  source?: Source | null;
}

/**
 * Inserts runs, each with a copy of its job, and gives the ids of those that were refused: a slot has one
 * record, and a job has one unfinished run. The caller holds the locks on the jobs' slots.
 */
export async function insertRuns(sql: Sql, runs: NewRun[], now: number): Promise<Set<string>> {
  if (runs.length === 0) return new Set();
  const inserted = await sql<{ id: string }>(
    `insert into runs (id, "jobId", "ownerId", "jobName", job, trigger, status, reason, "scheduledFor", late, turn,
       "missedCount", "missedUntil", input, source, output, error, "createdAt", "startedAt", "finishedAt")
     select r.id, j.id, j."ownerId", j.name, to_json(j), r.trigger, r.status, r.reason, to_timestamp(r.slot / 1000),
       coalesce(r.late, false), coalesce(r.turn, 0), r."missedCount", to_timestamp(r."missedUntil" / 1000),
       r.input, r.source, r.output, r.error, $2::timestamptz,
       case when r.status = 'succeeded' then $2::timestamptz end,
       case when r.status <> 'queued' then $2::timestamptz end
     from json_to_recordset($1::json) as r(id uuid, "jobId" uuid, trigger "RunTrigger", status "RunStatus",
       reason "RunReason", slot float8, late boolean, turn int, "missedCount" int, "missedUntil" float8,
       input text, source jsonb, output text, error text)
     join jobs j on j.id = r."jobId"
     on conflict do nothing returning id`,
    [JSON.stringify(runs), new Date(now)],
  );
  if (inserted.length === runs.length) return new Set();
  const kept = new Set(inserted.map(({ id }) => id));
  return new Set(runs.map(({ id }) => id)).difference(kept);
}
