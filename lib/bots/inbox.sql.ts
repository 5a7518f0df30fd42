import { newId } from "@/lib/base/ids";
import type { Heard } from "@/lib/channels/listening";
import type { Sql } from "@/lib/db/database";

// Who answers a message, and what each failure does:
// - It is stored before the platform is told that it arrived, under a key that makes a repeat change nothing.
// - The worker that has its bot takes it, one at a time for each person in each chat. The rest wait here.
// - Its reply joins the outbox in the transaction that marks it answered.
// - If its worker dies in between, the next one sends what there is. It is not begun again.

const REMEMBERED_DAYS = 7;

export interface Inbound extends Heard {
  id: string;
  botId: string;
  /** A worker that is gone had begun to answer it. */
  abandoned: boolean;
}

/** A null text stores it as already answered. */
export async function storeInbound(
  sql: Sql,
  botId: string,
  message: Omit<Heard, "text"> & { text: string | null; urgent: boolean },
): Promise<void> {
  const { key, senderId, chat, address, roomTitle, text, urgent } = message;
  await sql(
    `insert into inbound_messages (id, "botId", key, "senderId", chat, address, "roomTitle", text, urgent)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9) on conflict do nothing`,
    [newId(), botId, key, senderId, chat, address, roomTitle, text, urgent],
  );
}

/**
 * Takes what is next in line. Also finds what the worker took without learning so, which happens when the
 * answer to a commit was lost; `underWay` are those that it knows of.
 */
export function takeInbound(
  sql: Sql,
  botIds: string[],
  worker: { id: string; underWay: string[]; room: number },
): Promise<Inbound[]> {
  return sql(
    `update inbound_messages m set "workerId" = $2 from (
       select id, "workerId" from inbound_messages i
       where "botId" = any($1) and text is not null and id <> all($3::uuid[])
         and not exists (select from workers where id = i."workerId" and id <> $2)
         and (urgent or not exists (
           select from inbound_messages where "botId" = i."botId" and text is not null and not urgent
             and position < i.position and chat = i.chat and "senderId" = i."senderId"))
         and (urgent or $4 > 0)
       order by urgent desc, position limit greatest($4, 1) for update skip locked) next
     where m.id = next.id
     returning m.id, m."botId", key, "senderId", chat, address, "roomTitle", text,
       coalesce(next."workerId" <> $2, false) as abandoned`,
    [botIds, worker.id, worker.underWay, worker.room],
  );
}

/** False if it had been answered, or has passed to another worker. */
export async function markAnswered(sql: Sql, id: string, workerId: string): Promise<boolean> {
  const marked = await sql(
    `update inbound_messages set text = null where id = $1 and "workerId" = $2 and text is not null returning true`,
    [id, workerId],
  );
  return marked.length > 0;
}

/** No platform repeats a message after so long, and one that is still unanswered has lost its bot. */
export async function forgetOldInbound(sql: Sql): Promise<void> {
  await sql(`delete from inbound_messages where "createdAt" < now() - interval '${REMEMBERED_DAYS} days'`);
}

/** For a restored instance. A kept cursor would have the platform replay all that the original has answered. */
export async function forgetUnanswered(sql: Sql): Promise<void> {
  await sql("update inbound_messages set text = null where text is not null");
  await sql("update bots set cursor = null");
}
