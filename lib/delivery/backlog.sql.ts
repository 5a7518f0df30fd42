import type { Sql } from "@/lib/db/database";
import type { DeliveryStatus } from "./definitions";

// Each reads only the given owners' deliveries: on an open channel, what others send is not for its admins to see.

export interface Backlog {
  waiting: number;
  /** Parked, or sent twice with no answer. */
  parked: number;
}

export async function backlogsOf(
  sql: Sql,
  channelIds: string[],
  ownerIds: string[],
): Promise<Map<string, Backlog>> {
  const count = (statuses: string): string =>
    `(select count(*)::int from deliveries where "channelId" = c.id and "ownerId" = any($2::uuid[]) and ${statuses})`;
  const backlogs = await sql<Backlog & { id: string }>(
    `select id, ${count("status = 'pending'")} + ${count("status = 'sending'")} as waiting,
       ${count("status in ('parked', 'unknown')")} as parked
     from unnest($1::uuid[]) as c(id)`,
    [channelIds, ownerIds],
  );
  return new Map(backlogs.map(({ id, ...backlog }) => [id, backlog]));
}

interface Undelivered {
  id: string;
  runId: string | null;
  label: string;
  status: DeliveryStatus;
  parts: number | null;
  partsSent: number;
  error: string | null;
  nextAttemptAt: Date | null;
}

/** Newest first. */
export function undeliveredOn(
  sql: Sql,
  channelId: string,
  ownerIds: string[],
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Undelivered[]> {
  return sql(
    `select id, "runId", coalesce(title, left(text, 80)) as label, status, parts, "partsSent", error,
       case when status = 'pending' then "nextAttemptAt" end as "nextAttemptAt"
     from deliveries
     where "channelId" = $1::uuid and "ownerId" = any($2::uuid[]) and ($3::uuid is null or id < $3::uuid)
       and (status = 'pending' or status = 'sending' or status in ('parked', 'unknown'))
     order by id::text desc limit $4::int`,
    [channelId, ownerIds, cursor ?? null, limit],
  );
}

/**
 * Alerts, replies and what tools sent; a run's deliveries go with the run. One that has not arrived is kept for
 * as long as Resend could send it, except an alert, which the app shows anyway.
 */
export async function removeRunlessDeliveries(sql: Sql, firstKeptId: string): Promise<void> {
  await sql(
    `delete from deliveries d where "runId" is null and id < $1 and status not in ('pending', 'sending')
       and (status = 'delivered' or "isAlert" or not exists (select from channels where id = d."channelId"))`,
    [firstKeptId],
  );
}
