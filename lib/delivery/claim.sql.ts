import type { OutboundMessage } from "@/lib/channels/kind";
import type { Sql } from "@/lib/db/database";
import type { DeliveryState, SendCounts } from "./after-send";

export interface HeldDelivery {
  id: string;
  claim: string;
  runId: string | null;
  ownerId: string;
  to: string | null;
}

export type ClaimedDelivery = HeldDelivery & OutboundMessage & SendCounts;

const DUE = `from deliveries d
  where "channelId" = $1 and status = 'pending' and "nextAttemptAt" <= $5
    and position = (select min(position) from deliveries
                    where "lineId" = d."lineId" and "channelId" = $1 and status in ('pending', 'sending'))`;

// So that the parts of two messages never mingle in a chat.
const DUE_FIRST_IN_CHAT = `from (
  select distinct on (address) id, position ${DUE}
    and not exists (select from sending where address is not distinct from d.address)
  order by address, position) d`;

/**
 * Marks due deliveries as being sent, up to the channel's limit across all workers. Only the first of each
 * line can be claimed, which keeps a job's results in order. The caller holds the channel's lock.
 * Also finds those already held under `claim`, which happens when the answer to a commit was lost.
 */
export function claimDeliveries(
  sql: Sql,
  channel: { id: string; parallelSends: number; oneToAChat: boolean },
  holder: { workerId: string; claim: string },
  now: number,
): Promise<ClaimedDelivery[]> {
  return sql(
    `with sending as (select * from deliveries where "channelId" = $1 and status = 'sending'),
     claimed as (
       update deliveries set status = 'sending', "workerId" = $3, claim = $4 where status::text = 'pending' and id = any(array(
         select id ${channel.oneToAChat ? DUE_FIRST_IN_CHAT : DUE}
         order by position limit greatest(0, $2 - (select count(*) from sending))))
       returning *)
     select d.id, d.claim, d."runId", d."jobId", d."ownerId", d.address as "to", d.title, d.text, d."fixedChars",
       d.failures, d."unknownSends", d."partsSent", d."doubtedPart", d.resends,
       r."jobName", coalesce(r.status::text, 'message') as status, r."scheduledFor"
     from (select * from claimed union all select * from sending where claim = $4) d
     left join runs r on r.id = d."runId"
     order by d.position`,
    [channel.id, channel.parallelSends, holder.workerId, holder.claim, new Date(now)],
  );
}

/** False if the claim is lost: the worker was given up for dead, and another has taken over. */
export async function recordProgress(
  sql: Sql,
  { id, claim }: HeldDelivery,
  partsSent: number,
  parts: number,
): Promise<boolean> {
  const written = await sql(
    `update deliveries set "partsSent" = $3, parts = $4 where id = $1 and claim = $2 returning true`,
    [id, claim, partsSent, parts],
  );
  return written.length > 0;
}

export type SentDelivery = HeldDelivery & DeliveryState;

/** Gives those that were written. The write gives up its claim, so a repeat finds nothing to change. */
export async function recordSends(sql: Sql, sends: SentDelivery[], now: number): Promise<SentDelivery[]> {
  if (sends.length === 0) return [];
  const written = await sql<{ id: string }>(
    `update deliveries d set status = s.status, failures = s.failures, "unknownSends" = s."unknownSends",
       "partsSent" = s."partsSent", parts = coalesce(s.parts, d.parts), "doubtedPart" = s."doubtedPart",
       error = case when s.status <> 'delivered' then coalesce(s.error, d.error) end,
       "nextAttemptAt" = s."nextAttemptAt", claim = null, "workerId" = null,
       "deliveredAt" = case when s.status = 'delivered' then $2::timestamptz end
     from json_to_recordset($1::json) as s(id uuid, claim uuid, status "DeliveryStatus", failures int,
       "unknownSends" int, "partsSent" int, parts int, "doubtedPart" int, error text, "nextAttemptAt" timestamptz)
     where d.id = s.id and d.claim = s.claim returning d.id`,
    [JSON.stringify(sends), new Date(now)],
  );
  const ids = new Set(written.map(({ id }) => id));
  return sends.filter(({ id }) => ids.has(id));
}

/** When the channel's next failed or deferred delivery is due; null if there is none. */
export async function nextRetry(
  sql: Sql,
  channelId: string,
  now: number,
): Promise<{ at: Date | null } | null> {
  const [retry] = await sql<{ at: Date | null }>(
    `select min("nextAttemptAt") filter (where "nextAttemptAt" > $2) as at from deliveries
     where "channelId" = $1 and status = 'pending' and (failures > 0 or parts is not null) having count(*) > 0`,
    [channelId, new Date(now)],
  );
  return retry ?? null;
}

export function abandonedSends(sql: Sql): Promise<(HeldDelivery & SendCounts & { channelId: string })[]> {
  return sql(
    `select id, claim, "runId", "ownerId", "channelId", address as "to", failures, "unknownSends", "partsSent",
       "doubtedPart"
     from deliveries where status = 'sending' and "workerId" not in (select id from workers)`,
  );
}
