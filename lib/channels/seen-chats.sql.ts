import { storable } from "@/lib/base/text";
import type { Sql } from "@/lib/db/database";
import type { Sighting } from "./listening";

// Anyone can write to a bot, so the list is bounded.
const MOST_KEPT = 200;

export async function seeChat(sql: Sql, botId: string, { address, title }: Sighting): Promise<void> {
  if (title === null) {
    await sql(`delete from bot_chats where "botId" = $1 and split_part(address, '/', 1) = $2`, [
      botId,
      address,
    ]);
    return;
  }
  await sql(
    `with dropped as (
       delete from bot_chats where "botId" = $1 and address in (
         select address from bot_chats where "botId" = $1 and address <> $2 order by "seenAt" desc offset ${MOST_KEPT - 1}))
     insert into bot_chats ("botId", address, title) values ($1, $2, $3)
     on conflict ("botId", address) do update set title = $3, "seenAt" = now()`,
    [botId, address, storable(title)],
  );
}

export function seenChats(sql: Sql, botId: string): Promise<Sighting[]> {
  return sql(`select address, title from bot_chats where "botId" = $1 order by "seenAt" desc`, [botId]);
}
