import { partsOfAddress } from "../address";
import type { ChannelKind } from "../kind";
import { renderAs } from "../markdown/render";
import { telegramConfig, type TelegramConfig } from "./config";
import { TELEGRAM } from "./dialect";
import { telegramPlatform } from "./platform";
import { sendTelegram } from "./send";

export const telegram: ChannelKind<TelegramConfig, TelegramConfig> = {
  scopes: ["instance"],
  input: telegramConfig,
  shownFields: ["chatId", "topicId", "apiUrl", "sendOnly"],
  secretFields: ["token"],
  serverFields: ["apiUrl"],
  parallelSends: 8,
  configure: (input) => input,
  describe: ({ chatId, topicId }) => `chat ${chatId}${topicId ? `, topic ${topicId}` : ""}`,
  secrets: ({ token }) => [token, token.slice(token.indexOf(":") + 1)],
  render: (content) => renderAs(TELEGRAM, content),
  send: sendTelegram,
  platform: telegramPlatform,

  // One message a second in a chat, 20 a minute in a group, and 30 a second in all.
  paces({ token, chatId }, to) {
    const { chat } = partsOfAddress(to ?? chatId);
    return [
      { key: `${token} ${chat}`, everyMs: /^\d/.test(chat) ? 1000 : 3500, burst: 3 },
      { key: token, everyMs: 50, burst: 10 },
    ];
  },
};
