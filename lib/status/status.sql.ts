import { firstIdAt } from "@/lib/base/ids";
import { databaseNow } from "@/lib/db/clock";
import { one, type Sql } from "@/lib/db/database";
import { dueTimesByOwner } from "@/lib/jobs/slots.sql";
import type { RunReason, RunStatus } from "@/lib/runs/definitions";
import { overdueSecondsOf } from "@/lib/scheduler/stall";
import { IS_LIVE } from "@/lib/workers/workers.sql";

const HOUR_MS = 3_600_000;

interface WorkerStatus {
  id: string;
  host: string;
  pid: number;
  startedAt: Date;
  seenAt: Date;
  lastTickAt: Date | null;
  alive: boolean;
  running: number;
}

interface Backlog {
  queuedRuns: number;
  runningRuns: number;
  waitingRuns: number;
  unsentDeliveries: number;
  failingDeliveries: number;
}

/** Counts over everyone's work, and never a name. */
export interface Status {
  now: Date;
  database: { version: string; bytes: number };
  workers: WorkerStatus[];
  overdueSeconds: number;
  backlog: Backlog;
  lastHour: {
    runs: { status: RunStatus; reason: RunReason | null; count: number }[];
    deliveries: { status: string; count: number }[];
    /** From a slot to the start of its run. Catching up after downtime is left out. */
    latenessSeconds: { median: number; p99: number } | null;
  };
}

export async function readStatus(sql: Sql): Promise<Status> {
  const now = await databaseNow(sql);
  const [database, workers, due, backlog, lastHour] = await Promise.all([
    one(
      sql<Status["database"]>(
        `select split_part(current_setting('server_version'), ' ', 1) as version,
           pg_database_size(current_database())::float8 as bytes`,
      ),
    ),
    readWorkers(sql),
    dueTimesByOwner(sql),
    readBacklog(sql),
    readSince(sql, firstIdAt(now - HOUR_MS)),
  ]);
  const overdueSeconds = overdueSecondsOf(due, now);
  return { now: new Date(now), database, workers, overdueSeconds, backlog, lastHour };
}

function readWorkers(sql: Sql): Promise<WorkerStatus[]> {
  return sql(
    `select id, host, pid, "startedAt", "seenAt", "lastTickAt", ${IS_LIVE} as alive,
       (select count(*)::int from runs where status = 'running' and "workerId" = w.id) as running
     from workers w order by "startedAt"`,
  );
}

function readBacklog(sql: Sql): Promise<Backlog> {
  return one(
    sql(
      `select * from
         (select count(*) filter (where status = 'queued')::int as "queuedRuns",
            count(*) filter (where status = 'running')::int as "runningRuns",
            count(*) filter (where status = 'waiting')::int as "waitingRuns"
          from runs where status in ('queued', 'running', 'waiting')) runs,
         (select count(*)::int as "unsentDeliveries", count(*) filter (where failures > 0)::int as "failingDeliveries"
          from deliveries where status in ('pending', 'sending')) deliveries`,
    ),
  );
}

async function readSince(sql: Sql, firstId: string): Promise<Status["lastHour"]> {
  const [runs, deliveries, { lateness }] = await Promise.all([
    sql<Status["lastHour"]["runs"][number]>(
      `select status::text, reason::text, count(*)::int from runs where id >= $1::uuid and "finishedAt" is not null
       group by 1, 2 order by 3 desc`,
      [firstId],
    ),
    sql<Status["lastHour"]["deliveries"][number]>(
      "select status::text, count(*)::int from deliveries where id >= $1::uuid group by 1 order by 2 desc",
      [firstId],
    ),
    one(
      sql<{ lateness: [number, number] | null }>(
        `select percentile_disc(array[0.5, 0.99]) within group (order by date_part('epoch', "startedAt" - "scheduledFor")) as lateness
         from runs where id >= $1::uuid and trigger = 'schedule' and not late and "startedAt" is not null`,
        [firstId],
      ),
    ),
  ]);
  return { runs, deliveries, latenessSeconds: lateness && { median: lateness[0], p99: lateness[1] } };
}
