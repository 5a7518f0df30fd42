import type { Update } from "grammy/types";
import { addressOf, partsOfAddress } from "../address";
import type { BotChats } from "../kind";
import type { Sighting } from "../listening";
import type { Connection } from "../transport";
import { telegramClient } from "./client";
import type { TelegramBot } from "./config";

/** The chat, and the topic, that an update shows the bot to be in or out of. */
export function sightingsIn({ message, channel_post: post, my_chat_member: membership }: Update): Sighting[] {
  const chat = (message ?? post ?? membership)?.chat;
  if (!chat) return [];
  const name = chat.title ?? `${chat.first_name} (direct chat)`;
  const isGone =
    message?.migrate_to_chat_id || ["left", "kicked"].includes(membership?.new_chat_member.status ?? "");
  const sighting = { address: addressOf(chat.id), title: isGone ? null : name };
  if (!message?.is_topic_message) return [sighting];
  const topic = message.reply_to_message?.forum_topic_created?.name ?? `topic ${message.message_thread_id}`;
  return [sighting, { address: addressOf(chat.id, message.message_thread_id), title: `${name}: ${topic}` }];
}

/**
 * Telegram lists no bot's chats, so they are read from its waiting updates, which stay unconfirmed.
 * A bot that is in use has none waiting, and asking would break off its poll: `seen` is what its listener saw.
 */
export async function telegramChats(
  bot: TelegramBot,
  connection: Connection,
  seen: Sighting[] | null,
): Promise<BotChats> {
  const api = await telegramClient(bot, connection);
  const { username } = await api.getMe();
  const sightings = seen ?? (await api.getUpdates({ timeout: 0 })).flatMap(sightingsIn);
  const titles = new Map(sightings.map(({ address, title }) => [address, title]));
  return {
    bot: `@${username}`,
    inviteUrl: `https://t.me/${username}?startgroup=belfry`,
    chats: [...titles].flatMap(([address, name]) => {
      const { chat, thread } = partsOfAddress(address);
      return name === null ? [] : { id: chat, topicId: thread, name };
    }),
  };
}
