import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { botIdOf, platformOf } from "@/lib/channels/bot";
import type { Platform } from "@/lib/channels/platform";
import { seenChats } from "@/lib/channels/seen-chats.sql";
import { cleaned } from "@/lib/secrets/mask";
import { id } from "../fields";
import { operation } from "../operation";
import { parseOver } from "./config";
import { channelKind, managedChannel } from "./view";

export const findChats = operation("admin", {
  method: "POST",
  changes: "nothing",
  path: "/channels/chats",
  summary: "Ask a platform who a bot is, and which chats it is in",
})
  .input(
    z.strictObject({
      kind: z.enum(channelKind.options.filter(platformOf)),
      config: z
        .record(z.string(), z.unknown())
        .default({})
        .describe("The bot's token, and its apiUrl if it has one."),
      channelId: id.optional().describe("A channel whose stored token is used if none is given."),
    }),
  )
  .output(
    z.object({
      bot: z.string(),
      inviteUrl: z.string().nullable().describe("Adds the bot to a group or a server."),
      chats: z.array(z.object({ id: z.string(), name: z.string(), topicId: z.string().optional() })),
    }),
  )
  .handler(async ({ context: { store, actor, configuration }, input: { kind, config, channelId } }) => {
    const current = await configuration.current(store.sql);
    const stored = channelId ? managedChannel(current, actor, channelId) : { kind, config: null };
    if (stored.kind !== kind) throw invalid("kind", `That channel's kind is ${stored.kind}.`);

    const platform = platformOf(kind) as Platform;
    const bot = parseOver(stored, platform.access, config);
    const botId = botIdOf(kind, bot);
    const seen = current.bots.has(botId) ? await seenChats(store.sql, botId) : null;
    const connection = { reach: { private: true as const }, signal: AbortSignal.timeout(60_000) };
    return platform.chats(bot, connection, seen).catch((failure: unknown) => {
      const { error } = platform.outcomeOf(failure) as { error: string };
      throw invalid("config.token", cleaned(error.replaceAll(bot.token, "…"), current));
    });
  });
