import type { BotChats, Chat } from "../kind";
import type { Connection } from "../transport";
import { discordClient } from "./client";
import type { DiscordBot } from "./config";

const MOST_SERVERS = 20;

/** Text and announcement channels. */
const POSTABLE_TYPES = [0, 5];

/** View Channel, Send Messages, Read Message History and Send Messages in Threads. */
const PERMISSIONS = 2 ** 10 + 2 ** 11 + 2 ** 16 + 2 ** 38;

export async function discordChats(bot: DiscordBot, connection: Connection): Promise<BotChats> {
  const client = await discordClient(bot, connection);
  const me = (await client.get("/users/@me")) as { id: string; username: string };
  const servers = (await client.get("/users/@me/guilds")) as Chat[];
  const chats: Chat[] = [];
  for (const server of servers.slice(0, MOST_SERVERS)) {
    const channels = (await client.get(`/guilds/${server.id}/channels`)) as (Chat & { type: number })[];
    const postable = channels.filter(({ type }) => POSTABLE_TYPES.includes(type));
    chats.push(...postable.map(({ id, name }) => ({ id, name: `${server.name}: #${name}` })));
  }
  const query = new URLSearchParams({ client_id: me.id, scope: "bot", permissions: String(PERMISSIONS) });
  return { bot: me.username, inviteUrl: `https://discord.com/oauth2/authorize?${query.toString()}`, chats };
}
