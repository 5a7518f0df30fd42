import type { Sql } from "@/lib/db/database";

// Anyone can write to a bot, so the list is bounded.
const MOST_KEPT = 200;

/** A null title forgets the chat. */
export async function seeChat(sql: Sql, botId: string, address: string, title: string | null): Promise<void> {
  const chat = [botId, address];
  if (title === null)
    return void (await sql(`delete from bot_chats where "botId" = $1 and address = $2`, chat));
  await sql(
    `with dropped as (
       delete from bot_chats where "botId" = $1 and address in (
         select address from bot_chats where "botId" = $1 and address <> $2 order by "seenAt" desc offset ${MOST_KEPT - 1}))
     insert into bot_chats ("botId", address, title) values ($1, $2, $3)
     on conflict ("botId", address) do update set title = $3, "seenAt" = now()`,
    [...chat, title],
  );
}

export function seenChats(sql: Sql, botId: string): Promise<{ address: string; title: string }[]> {
  return sql(`select address, title from bot_chats where "botId" = $1 order by "seenAt" desc`, [botId]);
}
