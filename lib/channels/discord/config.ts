import { z } from "zod";
import { matching, optional, sendOnly, serverUrl, typed } from "../fields";

export const discordBot = z.object({
  token: matching(
    /^(Bot )?[\w-]+\.[\w-]+\.[\w-]+$/,
    "A bot's token has three parts with dots between. It is on the application's Bot page.",
  ).transform((token) => token.replace(/^Bot /, "")),
  /** Without the version, as in https://discord.com/api. */
  apiUrl: optional(serverUrl),
});

export const discordConfig = z.strictObject({
  ...discordBot.shape,
  sendOnly: sendOnly.optional(),
  chatId: typed
    .transform((id) => /^https:\/\/[^/]+\/channels\/[^/]+\/(\d+)/.exec(id)?.[1] ?? id)
    .pipe(
      matching(/^\d{1,20}$/, "Give the channel's id, which is a long number, or its link; not its name."),
    ),
});

export type DiscordBot = z.infer<typeof discordBot>;
export type DiscordConfig = z.infer<typeof discordConfig>;
