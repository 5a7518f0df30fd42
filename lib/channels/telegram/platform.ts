import { partsOfAddress } from "../address";
import type { Platform } from "../platform";
import { telegramChats } from "./chats";
import { telegramClient } from "./client";
import { telegramBot } from "./config";
import { telegramOutcome } from "./send";

export const telegramPlatform: Platform = {
  access: telegramBot,
  naming: /^\d+/,
  listens: ({ sendOnly }) => !sendOnly,

  chats: telegramChats,
  outcomeOf: telegramOutcome,
  async showTyping(bot, address, connection) {
    const { chat, thread } = partsOfAddress(address);
    const api = await telegramClient(bot, connection);
    await api.sendChatAction(chat, "typing", thread ? { message_thread_id: Number(thread) } : {});
  },
};
