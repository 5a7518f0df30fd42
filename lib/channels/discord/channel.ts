import type { ChannelKind } from "../kind";
import { renderAs } from "../markdown/render";
import { discordConfig, type DiscordConfig } from "./config";
import { DISCORD } from "./dialect";
import { discordPlatform } from "./platform";
import { sendDiscord } from "./send";

export const discord: ChannelKind<DiscordConfig, DiscordConfig> = {
  scopes: ["instance"],
  input: discordConfig,
  shownFields: ["chatId", "apiUrl", "sendOnly"],
  secretFields: ["token"],
  serverFields: ["apiUrl"],
  parallelSends: 8,
  configure: (input) => input,
  describe: ({ chatId }) => `channel ${chatId}`,
  secrets: ({ token }) => [token],
  render: (content) => renderAs(DISCORD, content),
  send: sendDiscord,
  platform: discordPlatform,

  // Five messages in five seconds in a channel, and 50 requests a second in all.
  paces: ({ token, chatId }, to) => [
    { key: `${token} ${to ?? chatId}`, everyMs: 1300, burst: 2 },
    { key: token, everyMs: 30, burst: 10 },
  ],
};
