import { newId } from "@/lib/base/ids";
import { one, type Sql } from "@/lib/db/database";
import type { Conversation } from "@/lib/db/rows";

// In a room each person has a conversation of their own with the bot. In a common one, what a member wrote
// would steer a later turn that has an admin's rights, and an admin's tool results would reach a member's.

export interface PlatformChat {
  ownerId: string;
  chatKey: string;
  title: string;
  inRoom: boolean;
}

type ChatConversation = Pick<Conversation, "id" | "model" | "projectId" | "agent">;

export function conversationFor(sql: Sql, chat: PlatformChat): Promise<ChatConversation> {
  return one(
    sql(
      `insert into conversations (id, "ownerId", "chatKey", title, "inRoom") values ($1, $2, $3, $4, $5)
       on conflict ("ownerId", "chatKey") where "chatKey" is not null and "deletedAt" is null
         do update set "inRoom" = $5
       returning id, model, "projectId", agent`,
      [newId(), chat.ownerId, chat.chatKey, chat.title, chat.inRoom],
    ),
  );
}

/** The chat's next message starts another. */
export async function leaveConversation(sql: Sql, id: string): Promise<void> {
  await sql(`update conversations set "chatKey" = null where id = $1`, [id]);
}

export async function answerOf(
  sql: Sql,
  turnId: string,
): Promise<{ text: string; error: string | null } | undefined> {
  return (
    await sql<{ text: string; error: string | null }>("select text, error from messages where id = $1", [
      turnId,
    ])
  )[0];
}
