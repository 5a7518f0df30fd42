import { v5 } from "uuid";
import { newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import { enqueue } from "@/lib/db/tasks.sql";

export interface NewDelivery {
  /** Left out for what is not a run's result, such as an alert or a reply in chat. */
  runId?: string;
  /** A job's deliveries keep their order. So do all those of no job that go to one chat. */
  jobId?: string;
  /** Who is alerted if it does not arrive. */
  ownerId: string;
  channelId: string;
  /** A chat of the platform, in place of the channel's own. */
  address?: string | null;
  title: string | null;
  text: string;
  /** How much of the start of the text a person wrote beforehand. Only that much may ping. */
  fixedChars?: number;
  isAlert?: boolean;
}

/** A task sends all that is due on its channel, so a batch needs only one for each. */
export async function wakeChannels(sql: Sql, channelIds: string[]): Promise<void> {
  await enqueue(
    sql,
    [...new Set(channelIds)].map((id) => ({ kind: "deliver", id })),
  );
}

export async function addDeliveries(sql: Sql, deliveries: NewDelivery[], now: number): Promise<void> {
  if (deliveries.length === 0) return;
  const rows = deliveries.map((delivery) => ({
    ...delivery,
    id: newId(now),
    lineId: delivery.jobId ? undefined : v5(`${delivery.channelId} ${delivery.address ?? ""}`, v5.URL),
  }));
  await sql(
    `insert into deliveries (id, "runId", "jobId", "lineId", "ownerId", "channelId", address, title, text,
       "fixedChars", "isAlert", "nextAttemptAt")
     select id, "runId", "jobId", coalesce("jobId", "lineId"), "ownerId", "channelId", address, title, text,
       coalesce("fixedChars", 0), "isAlert" is true, $2
     from json_to_recordset($1::json) as d(id uuid, "runId" uuid, "jobId" uuid, "lineId" uuid, "ownerId" uuid,
       "channelId" uuid, address text, title text, text text, "fixedChars" int, "isAlert" boolean)`,
    [JSON.stringify(rows), new Date(now)],
  );
  await wakeChannels(
    sql,
    deliveries.map(({ channelId }) => channelId),
  );
}

const AFRESH = `status = 'pending', "nextAttemptAt" = now() - interval '1 s', failures = 0, "unknownSends" = 0,
  "doubtedPart" = null, error = null, "deliveredAt" = null`;

/**
 * False if the delivery is being sent at this moment. It keeps its id, so a receiver can tell a repeat, and on
 * its own channel it goes on from the part that failed.
 */
export async function requeueDelivery(sql: Sql, id: string, channelId: string): Promise<boolean> {
  const requeued = await sql(
    `update deliveries set ${AFRESH}, "channelId" = $2::uuid, resends = resends + (status = 'delivered')::int,
       address = case when "channelId" = $2::uuid then address end,
       "partsSent" = case when "channelId" = $2::uuid and status <> 'delivered' then "partsSent" else 0 end
     where id = $1::uuid and status <> 'sending' returning true`,
    [id, channelId],
  );
  await wakeChannels(sql, [channelId]);
  return requeued.length > 0;
}

/** Gives how many there were. Each goes on from the part that failed, in its old place in line. */
export async function requeueParked(sql: Sql, channelId: string, ownerIds: string[]): Promise<number> {
  const requeued = await sql(
    `update deliveries set ${AFRESH}
     where "channelId" = $1::uuid and "ownerId" = any($2::uuid[]) and status in ('parked', 'unknown') returning true`,
    [channelId, ownerIds],
  );
  await wakeChannels(sql, [channelId]);
  return requeued.length;
}

/** For a channel that now leads elsewhere, where no part has arrived. */
export async function startPartsOver(sql: Sql, channelId: string): Promise<void> {
  await sql(
    `update deliveries set "partsSent" = 0, "doubtedPart" = null where "channelId" = $1::uuid and address is null
       and "partsSent" > 0 and (status = 'pending' or status in ('parked', 'unknown'))`,
    [channelId],
  );
}

export async function readdressWaiting(sql: Sql, channelId: string, from: string, to: string): Promise<void> {
  await sql(
    `update deliveries set address = $3 where "channelId" = $1 and address = $2 and status in ('pending', 'sending')`,
    [channelId, from, to],
  );
}

export async function retryWaitingNow(sql: Sql, channelId: string): Promise<void> {
  await sql(
    `update deliveries set "nextAttemptAt" = now() - interval '1 s'
     where "channelId" = $1::uuid and status = 'pending' and (failures > 0 or parts is not null)`,
    [channelId],
  );
  await wakeChannels(sql, [channelId]);
}

/** For the sweep. A channel that is already being served takes the extra task at no cost. */
export async function wakeChannelsWithWork(sql: Sql): Promise<void> {
  const channels = await sql<{ channelId: string }>(
    `select distinct "channelId" from deliveries where status = 'pending' and "nextAttemptAt" <= now()`,
  );
  await wakeChannels(
    sql,
    channels.map(({ channelId }) => channelId),
  );
}
