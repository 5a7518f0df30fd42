import { settleApprovals } from "@/lib/approvals/approvals.sql";
import { newId } from "@/lib/base/ids";
import { excerpt } from "@/lib/base/text";
import type { Database, Sql } from "@/lib/db/database";
import { textOf, type Answer, type Part } from "./answer";
import { UNTITLED } from "./definitions";

// Who speaks in a conversation, and what each failure does:
// - A turn is a row for as long as it waits or runs, and only one of a conversation's rows is `running`.
//   Each change of speaker is made under the conversation's lock.
// - A person's words join the messages when their turn begins, so a question always precedes its own answer.
// - The process that holds a turn keeps saving it. If that stops, whoever next looks at the conversation ends
//   the turn with what was saved. It is never started again, since its tools may have acted.
// - A wake-up's row has its run's id, and counts only while that run is running.

const TITLE_CHARS = 60;

export async function lockConversation(sql: Sql, id: string): Promise<boolean> {
  return (await sql("select true from conversations where id = $1::uuid for no key update", [id])).length > 0;
}

export interface TurnKey {
  id: string;
  conversationId: string;
}

export async function queueTurn(sql: Sql, { id, conversationId }: TurnKey, prompt: string): Promise<void> {
  await sql(`insert into turns (id, "conversationId", prompt) values ($1, $2, $3)`, [
    id,
    conversationId,
    prompt,
  ]);
}

/** False while another turn runs or is ahead in line. Safe to repeat. */
export function beginTurn(database: Database, { id, conversationId }: TurnKey): Promise<boolean> {
  return database.transaction(async (sql) => {
    await lockConversation(sql, conversationId);
    const [first] = await sql<{ id: string; prompt: string | null }>(
      `select id, prompt from turns where "conversationId" = $1 order by running desc, id limit 1`,
      [conversationId],
    );
    if (first?.id !== id) return false;
    await sql("update turns set running = true, prompt = null where id = $1", [id]);
    if (first.prompt !== null) await addPrompt(sql, conversationId, first.prompt);
    return true;
  });
}

/** Renews the turn's lease, and says whether it may go on. Null parts leave those that were saved. */
export async function saveTurn(sql: Sql, id: string, parts: Part[] | null): Promise<boolean> {
  const [turn] = await sql<{ stopped: boolean }>(
    `update turns set "seenAt" = now(), parts = coalesce($2::jsonb, parts) where id = $1 returning stopped`,
    [id, parts && JSON.stringify(parts)],
  );
  return turn?.stopped === false;
}

/** Whether there were any. */
export async function stopTurns(sql: Sql, conversationId: string): Promise<boolean> {
  const stopped = await sql(
    `update turns set stopped = true where "conversationId" = $1::uuid returning true`,
    [conversationId],
  );
  return stopped.length > 0;
}

export async function stopTurnsById(sql: Sql, ids: string[]): Promise<void> {
  await sql("update turns set stopped = true where id = any($1::uuid[])", [ids]);
}

/**
 * Turns the row into a message. A turn that was given up for dead replaces its partial one. Safe to repeat,
 * and says whether the answer's usage had been stored before.
 */
export async function endTurn(sql: Sql, turn: TurnKey, answer: Answer, unread: boolean): Promise<boolean> {
  const { id, conversationId } = turn;
  await lockConversation(sql, conversationId);
  const [ended] = await sql<{ prompt: string | null }>("delete from turns where id = $1 returning prompt", [
    id,
  ]);
  await settleApprovals(sql, "turnId", [id], "cancelled");
  if (ended?.prompt) await addPrompt(sql, conversationId, ended.prompt);
  if (ended) await addMessage(sql, { ...turn, kind: "answer", text: "" }, unread);
  const counted = ended
    ? []
    : await sql("select true from messages where id = $1 and usage is not null", [id]);
  await sql("update messages set text = $2, parts = $3, error = $4, usage = $5 where id = $1", [
    id,
    textOf(answer.parts),
    JSON.stringify(answer.parts),
    answer.error,
    answer.usage,
  ]);
  return counted.length > 0;
}

async function addPrompt(sql: Sql, conversationId: string, text: string): Promise<void> {
  await sql("update conversations set title = $3 where id = $1 and title = $2", [
    conversationId,
    UNTITLED,
    excerpt(text.replace(/\s+/g, " ").trim(), TITLE_CHARS),
  ]);
  await addMessage(sql, { id: newId(), conversationId, kind: "user", text }, false);
}

/** Its time is always after the last message's, since that is what orders them. */
async function addMessage(
  sql: Sql,
  message: TurnKey & { kind: "user" | "answer"; text: string },
  unread: boolean,
): Promise<void> {
  await sql(
    `with touched as (
       update conversations set unread = unread + $5,
         "lastMessageAt" = greatest(clock_timestamp(), "lastMessageAt" + interval '1 ms')
       where id = $2 returning "lastMessageAt")
     insert into messages (id, "conversationId", kind, text, "createdAt")
     select $1, $2, $3, $4, "lastMessageAt" from touched`,
    [message.id, message.conversationId, message.kind, message.text, Number(unread)],
  );
}
