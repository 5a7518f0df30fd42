import { z } from "zod";
import { matching, optional, serverUrl, typed } from "../fields";

export const slackBot = z.object({
  token: matching(/^xoxb-[\w-]{8,}$/, "The bot token starts with xoxb-. It is under OAuth & Permissions."),
  apiUrl: optional(serverUrl),
});

export const slackConfig = z.strictObject({
  ...slackBot.shape,
  /** For Socket Mode. Without it the bot only sends. */
  appToken: optional(
    matching(/^xapp-[\w-]{8,}$/, "The app-level token starts with xapp-. It is under Basic Information."),
  ),
  chatId: typed
    .transform((id) => /^https:.*\/([CGD][A-Z0-9]+)/.exec(id.slice(0, 500))?.[1] ?? id)
    .pipe(
      matching(/^[CGDU][A-Z0-9]+$/, "Give the channel's id, such as C0123456789, or its link; not its name."),
    ),
});

export type SlackBot = z.infer<typeof slackBot>;
export type SlackConfig = z.infer<typeof slackConfig>;
