import type { Platform } from "../platform";
import { slackChats } from "./chats";
import { slackBot } from "./config";
import { slackOutcome } from "./send";

export const slackPlatform: Platform = {
  access: slackBot,
  naming: /^xoxb-\d+-\d+|^.*/,
  listens: ({ appToken }) => Boolean(appToken),

  chats: slackChats,
  outcomeOf: slackOutcome,
};
