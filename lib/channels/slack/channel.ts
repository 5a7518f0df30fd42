import { partsOfAddress } from "../address";
import type { ChannelKind } from "../kind";
import { renderAs } from "../markdown/render";
import { slackConfig, type SlackConfig } from "./config";
import { SLACK } from "./dialect";
import { slackPlatform } from "./platform";
import { sendSlack } from "./send";

export const slack: ChannelKind<SlackConfig, SlackConfig> = {
  scopes: ["instance"],
  input: slackConfig,
  shownFields: ["chatId", "apiUrl"],
  secretFields: ["token", "appToken"],
  serverFields: ["apiUrl"],
  parallelSends: 8,
  configure: (input) => input,
  describe: ({ chatId }) => `channel ${chatId}`,
  secrets: ({ token, appToken }) => (appToken ? [token, appToken] : [token]),
  render: (content) => renderAs(SLACK, content),
  send: sendSlack,
  platform: slackPlatform,

  // One message a second in a channel, with short bursts, and some hundreds a minute in a workspace.
  paces: ({ token, chatId }, to) => [
    { key: `${token} ${partsOfAddress(to ?? chatId).chat}`, everyMs: 1000, burst: 3 },
    { key: token, everyMs: 250, burst: 20 },
  ],
};
