import { hostname } from "node:os";
import { PING_IS_DUE } from "@/lib/alerts/pings.sql";
import { ALERTS_ARE_DUE } from "@/lib/alerts/telling.sql";
import { NOW_IN_MS } from "@/lib/db/clock";
import { one, type Sql } from "@/lib/db/database";
import { queueOf, TASK_KINDS } from "@/lib/db/tasks.sql";
import { PROBE_IS_DUE } from "@/lib/models/credit.sql";

export const HEARTBEAT_MS = 5_000;

/** A worker that has been silent for this long, by the database's clock, is dead. */
export const LEASE_MS = 15_000;

export const IS_LIVE = `"seenAt" > now() - interval '${LEASE_MS} ms'`;

/** Of a reservation under a budget, whose process renews it every few seconds. */
export const RESERVATION_HAS_LAPSED = `"seenAt" < now() - interval '30 s'`;

export function connectionNameOf(workerId: string): string {
  return `belfry worker ${workerId}`;
}

/** What a heartbeat learns on the way, so that an idle worker needs no other statement. */
export interface Pulse {
  now: number;
  /** Of the configuration. */
  revision: string;
  someoneIsSilent: boolean;
  alertsDue: boolean;
  pingDue: boolean;
  probeDue: boolean;
  /** The worker that has each bot, for those that one has. */
  botHolders: Record<string, string>;
  /** Some message to one of this worker's bots is unanswered. */
  inboxWaits: boolean;
  /** An approval's deadline has passed. Until then a waiting run needs nothing of any worker. */
  approvalIsOverdue: boolean;
  reservationHasLapsed: boolean;
  /** Some run or delivery, on any worker, is queued or under way. */
  busy: boolean;
}

export function writeHeartbeat(
  sql: Sql,
  worker: { id: string; poolIds: string[]; lastTickAt: Date | null },
): Promise<Pulse> {
  return one(
    sql(
      `insert into workers (id, host, pid, "poolIds", "lastTickAt", "seenAt") values ($1, $2, $3, $4, $5, now())
     on conflict (id) do update set "poolIds" = $4, "lastTickAt" = $5, "seenAt" = now()
     returning ${NOW_IN_MS} as now, (select revision from instance),
       exists (select from workers where id <> $1 and not ${IS_LIVE}) as "someoneIsSilent",
       ${ALERTS_ARE_DUE} as "alertsDue", ${PING_IS_DUE} as "pingDue", ${PROBE_IS_DUE} as "probeDue",
       (select coalesce(json_object_agg(b.id, w.id), '{}') from bots b join workers w on w.id = b."workerId") as "botHolders",
       exists (select from bots b join inbound_messages on "botId" = b.id and text is not null
         where b."workerId" = $1) as "inboxWaits",
       exists (select from approvals where status = 'pending' and "expiresAt" <= now())
         as "approvalIsOverdue",
       exists (select from reservations where ${RESERVATION_HAS_LAPSED}) as "reservationHasLapsed",
       exists (select from runs where status in ('queued', 'running', 'waiting') and status::text <> 'waiting')
         or exists (select from arrivals where waiting)
         or exists (select from dry_runs where status in ('queued', 'running'))
         or exists (select from deliveries where status in ('pending', 'sending')) as busy`,
      [worker.id, hostname(), process.pid, worker.poolIds, worker.lastTickAt],
    ),
  );
}

/**
 * Whether the worker waits for an answer that PostgreSQL is not working on, and so will never get. A slow
 * statement, or one that waits for a lock, shows there as active. `sql` is on a connection that is known to work.
 */
export async function awaitsLostAnswer(
  sql: Sql,
  workerId: string,
  countWaiting: () => number,
): Promise<boolean> {
  if (countWaiting() === 0) return false;
  const active = await sql(
    "select from pg_stat_activity where application_name = $1 and state = 'active' and pid <> pg_backend_pid()",
    [connectionNameOf(workerId)],
  );
  // Counted again, since an answer may have come meanwhile.
  return countWaiting() > active.length;
}

export async function removeWorker(sql: Sql, id: string): Promise<void> {
  await sql("delete from workers where id = $1", [id]);
}

/** Whether there were any. Also ends their connections: a process frozen in mid-statement would otherwise keep its locks. */
export async function removeSilentWorkers(sql: Sql, silentMs: number): Promise<boolean> {
  const dead = await sql<{ id: string }>(
    `delete from workers where "seenAt" < now() - $1 * interval '1 ms' returning id`,
    [silentMs],
  );
  if (dead.length === 0) return false;
  await sql(
    "select pg_terminate_backend(pid) from pg_stat_activity where usename = current_user and application_name = any($1)",
    [dead.map(({ id }) => connectionNameOf(id))],
  );
  return true;
}

/** Frees the tasks of every pool that no worker lists. Freeing one too early only makes a harmless duplicate. */
export async function unlockOrphanedTasks(sql: Sql): Promise<void> {
  for (const queue of TASK_KINDS.map(queueOf)) {
    await sql(
      `select true from (
         select array_agg(distinct locked_by) as pools from ${queue}.jobs
         where locked_by is not null and locked_by not in (select unnest("poolIds") from workers)) orphaned,
         ${queue}.force_unlock_workers(pools), pg_notify('jobs:insert', '{"count":1}')
       where pools is not null`,
    );
  }
}

export async function countLiveWorkers(sql: Sql): Promise<number> {
  return (await one(sql<{ count: number }>(`select count(*)::int from workers where ${IS_LIVE}`))).count;
}

export async function lastTickAt(sql: Sql): Promise<Date | null> {
  return (await one(sql<{ at: Date | null }>(`select max("lastTickAt") as at from workers where ${IS_LIVE}`)))
    .at;
}
