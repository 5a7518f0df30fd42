import type { BotChats, Chat } from "../kind";
import type { Connection } from "../transport";
import { slackClient } from "./client";
import type { SlackBot } from "./config";

const MOST_PAGES = 5;

export async function slackChats(bot: SlackBot, connection: Connection): Promise<BotChats> {
  const client = await slackClient(bot, connection);
  const { user, team } = await client.auth.test();
  const chats: Chat[] = [];
  let cursor: string | undefined;
  for (let page = 0; page === 0 || (cursor && page < MOST_PAGES); page++) {
    const types = "public_channel,private_channel";
    const found = await client.users.conversations({ types, exclude_archived: true, limit: 200, cursor });
    chats.push(...(found.channels ?? []).map(({ id = "", name }) => ({ id, name: `#${name}` })));
    cursor = found.response_metadata?.next_cursor;
  }
  return { bot: `@${user} in ${team}`, inviteUrl: null, chats };
}
