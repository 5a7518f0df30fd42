import { z } from "zod";
import { matching, optional, sendOnly, serverUrl, typed } from "../fields";

export const telegramBot = z.object({
  token: matching(
    /^(bot)?\d+:[\w-]{8,}$/,
    "A bot's token is digits, a colon and a long code, as BotFather gave it.",
  ).transform((token) => token.replace(/^bot/, "")),
  apiUrl: optional(serverUrl),
});

export const telegramConfig = z.strictObject({
  ...telegramBot.shape,
  chatId: typed.pipe(
    matching(/^(-?\d+|@\w{4,})$/, "A chat's id is a number such as -1001234567890, or a public @name."),
  ),
  topicId: optional(typed.pipe(matching(/^\d{1,10}$/, "A topic's id is a number."))),
  sendOnly: sendOnly.optional(),
});

export type TelegramBot = z.infer<typeof telegramBot>;
export type TelegramConfig = z.infer<typeof telegramConfig>;
