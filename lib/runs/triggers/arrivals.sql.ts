import type { Sql } from "@/lib/db/database";
import { SLOT_STATE, type PlannedJob } from "@/lib/jobs/job";
import type { Source } from "../run";

/** Longer than any window that arrivals are looked up in. */
export const ARRIVALS_KEPT_MS = 86_400_000;

/** A trigger that has come. Its run gets its id. */
export interface Arrival {
  id: string;
  jobId: string;
  trigger: "after" | "webhook";
  at: number;
  input: string;
  source: Source | null;
  /** What a repeat of it is known by. */
  key?: string;
}

export interface TriggeredJob extends PlannedJob {
  /** Oldest first. */
  waiting: Arrival[];
  /** How many were taken since the instant that was asked about. */
  takenLately: number;
  /** The time of its latest run or arrival. */
  latestAt: Date | null;
}

// Two looks into an index spare a burst a thousand. The order keeps them on it, whatever the statistics say.
const ANY_AT_ALL = `coalesce((select after from jobs where after is not null order by after limit 1),
  (select "jobId" from arrivals where waiting order by "jobId" limit 1)) is not null`;

/** Locks the slots of the jobs that follow these, and of those among them that have a trigger waiting. */
export function lockTriggered(
  sql: Sql,
  jobIds: string[],
): Promise<{ id: string; ownerId: string; after: string | null }[]> {
  return sql(
    `select j.id, j."ownerId", j.after from slots s join jobs j on j.id = s."jobId"
     where s."jobId" = any(array(
       select found.id from unnest($1::uuid[]) as ended(id), lateral (
         select id from jobs where after = ended.id
         union all select "jobId" from arrivals where "jobId" = ended.id and waiting offset 0) found
       where ${ANY_AT_ALL}))
     order by s."jobId" for update of s`,
    [jobIds],
  );
}

/** The lock makes a run that is just finishing either be seen as finished, or see what arrives now. */
export async function busyAmong(sql: Sql, jobIds: string[]): Promise<Set<string>> {
  const runs = await sql<{ jobId: string }>(
    `select "jobId" from runs where "jobId" = any($1::uuid[]) and status in ('queued', 'running', 'waiting')
     order by id for share`,
    [jobIds],
  );
  return new Set(runs.map(({ jobId }) => jobId));
}

export function readTriggered(sql: Sql, jobIds: string[], since: number): Promise<TriggeredJob[]> {
  return sql(
    `select j.*, ${SLOT_STATE},
       (select coalesce(json_agg(a order by at), '[]') from (
          select id, "jobId", trigger, input, source, round(date_part('epoch', at) * 1000) as at
          from arrivals where "jobId" = j.id and waiting) a) as waiting,
       (select count(*)::int from arrivals where "jobId" = j.id and at > $2) as "takenLately",
       greatest((select max(at) from arrivals where "jobId" = j.id),
         (select max("scheduledFor") from runs where "jobId" = j.id)) as "latestAt"
     from jobs j join slots s on s."jobId" = j.id where j.id = any($1::uuid[])`,
    [jobIds, new Date(since)],
  );
}

/** One that no longer waits has given its data to its run, and stays only to tell a repeat and to be counted. */
export async function storeArrivals(sql: Sql, arrivals: (Arrival & { waiting: boolean })[]): Promise<void> {
  if (arrivals.length === 0) return;
  const rows = arrivals.map((arrival) =>
    arrival.waiting ? arrival : { ...arrival, input: "", source: null },
  );
  await sql(
    `insert into arrivals (id, "jobId", trigger, at, input, source, key, waiting)
     select id, "jobId", trigger, to_timestamp(at / 1000), input, source, key, waiting
     from json_to_recordset($1::json) as a(id uuid, "jobId" uuid, trigger "RunTrigger", at float8, input text,
       source jsonb, key text, waiting boolean)
     on conflict (id) do update set waiting = excluded.waiting, input = excluded.input, source = excluded.source`,
    [JSON.stringify(rows)],
  );
}

export async function earlierArrival(
  sql: Sql,
  jobId: string,
  key: string,
  since: number,
): Promise<string | null> {
  const [earlier] = await sql<{ id: string }>(
    `select id from arrivals where "jobId" = $1::uuid and key = $2 and at > $3 limit 1`,
    [jobId, key, new Date(since)],
  );
  return earlier?.id ?? null;
}

/** Jobs with a trigger that waits for no run. */
export const STRANDED = `select "jobId" from arrivals a where waiting and not exists (
  select from runs where "jobId" = a."jobId" and status in ('queued', 'running', 'waiting'))`;

export async function removeOldArrivals(sql: Sql, now: number): Promise<void> {
  await sql("delete from arrivals where not waiting and at < $1", [new Date(now - ARRIVALS_KEPT_MS)]);
}
