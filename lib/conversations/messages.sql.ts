import type { Sql } from "@/lib/db/database";
import type { MessageKind } from "@/lib/db/rows";

export interface NewMessage {
  id: string;
  conversationId: string;
  kind: MessageKind;
  text: string;
}

/** A message whose conversation is gone is left out, since failing would take its run's result down with it. */
export async function postMessages(sql: Sql, messages: NewMessage[], now: number): Promise<void> {
  if (messages.length === 0) return;
  await sql(
    `with posted as (
       insert into messages (id, "conversationId", kind, text, "createdAt")
       select *, $2 from json_to_recordset($1::json) as m(id uuid, "conversationId" uuid, kind "MessageKind", text text)
       where exists (select from conversations where id = m."conversationId")
       returning "conversationId")
     update conversations c set unread = c.unread + added.count, "lastMessageAt" = $2
     from (select "conversationId", count(*) from posted group by 1) added where c.id = added."conversationId"`,
    [JSON.stringify(messages), new Date(now)],
  );
}

/** A wake-up's message is part of what was said in its conversation, and stays. */
export async function removeMessages(sql: Sql, ids: string[]): Promise<void> {
  const removed = await sql<{ conversationId: string }>(
    `delete from messages where id = any($1::uuid[]) and cue is null returning "conversationId"`,
    [ids],
  );
  await sql(
    `update conversations c set (unread, "lastMessageAt") =
       (select least(c.unread, count(*)), max("createdAt") from messages where "conversationId" = c.id)
     where id = any($1::uuid[])`,
    [[...new Set(removed.map(({ conversationId }) => conversationId))]],
  );
}

const UNUSED = `not exists (select from jobs where "conversationSessionId" = c.id)
  and not exists (select from jobs where "conversationId" = c.id and "sharesConversation")`;

/** A removed job's conversation goes once it is empty and no run of the job is left to post there. */
export async function removeAbandonedConversations(sql: Sql): Promise<void> {
  await sql(
    `delete from conversations c where "lastMessageAt" is null and "jobId" is not null
       and not exists (select from jobs where id = c."jobId")
       and not exists (select from runs where "jobId" = c."jobId")
       and ${UNUSED}`,
  );
  // A run that still names a deleted conversation may be queued, or may come back late with its result.
  await sql(
    `delete from conversations c where "lastMessageAt" is null and "deletedAt" < now() - interval '7 days'
       and ${UNUSED} and not exists (
         select from runs where status in ('queued', 'running', 'waiting') and job->>'conversationId' = c.id::text)`,
  );
}
