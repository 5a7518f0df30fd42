import type { BotChats, Chat } from "../kind";
import type { Connection } from "../transport";
import { telegramClient } from "./client";
import type { TelegramBot } from "./config";

/**
 * Telegram lists no bot's chats, so they are read from its waiting updates, which stay unconfirmed.
 * A bot that is in use has none waiting, and asking would break off its poll.
 */
export async function telegramChats(
  bot: TelegramBot,
  connection: Connection,
  inUse: boolean,
): Promise<BotChats> {
  const api = await telegramClient(bot, connection);
  const { username } = await api.getMe();
  const chats = new Map<string, Chat>();
  for (const update of inUse ? [] : await api.getUpdates({ timeout: 0 })) {
    const { message, channel_post: post, my_chat_member: membership } = update;
    const chat = (message ?? post ?? membership)?.chat;
    if (!chat) continue;
    const [id, name] = [String(chat.id), chat.title ?? `${chat.first_name} (direct chat)`];
    const isGone =
      message?.migrate_to_chat_id || ["left", "kicked"].includes(membership?.new_chat_member.status ?? "");
    if (isGone) chats.delete(id);
    else chats.set(id, { id, name });
    if (!message?.is_topic_message) continue;
    const topicId = String(message.message_thread_id);
    const topic = message.reply_to_message?.forum_topic_created?.name ?? `topic ${topicId}`;
    chats.set(`${id} ${topicId}`, { id, topicId, name: `${name}: ${topic}` });
  }
  return {
    bot: `@${username}`,
    inviteUrl: `https://t.me/${username}?startgroup=belfry`,
    chats: [...chats.values()],
  };
}
