import { discordChats } from "./discord/chats";
import { discordBot } from "./discord/config";
import { discordOutcome } from "./discord/send";
import { slackChats } from "./slack/chats";
import { slackBot } from "./slack/config";
import { slackOutcome } from "./slack/send";
import { telegramChats } from "./telegram/chats";
import { telegramBot } from "./telegram/config";
import { telegramOutcome } from "./telegram/send";

/** For each kind of bot: what identifies one, how to ask for its chats, and how to read a refusal. */
export const BOTS = {
  telegram: { input: telegramBot, find: telegramChats, outcomeOf: telegramOutcome },
  slack: { input: slackBot, find: slackChats, outcomeOf: slackOutcome },
  discord: { input: discordBot, find: discordChats, outcomeOf: discordOutcome },
};
