import type { Platform } from "../platform";
import { discordChats } from "./chats";
import { discordClient } from "./client";
import { discordBot } from "./config";
import { discordOutcome } from "./send";

export const discordPlatform: Platform = {
  access: discordBot,
  naming: /^[^.]+/,
  listens: ({ sendOnly }) => !sendOnly,

  chats: discordChats,
  outcomeOf: discordOutcome,
  async showTyping(bot, address, connection) {
    await (await discordClient(bot, connection)).post(`/channels/${address}/typing`);
  },
};
