import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/base/problem";
import { excerpt, storable } from "@/lib/base/text";
import type { Bot, BotConfig } from "@/lib/channels/bot";
import { Refused, type Ear, type Listen } from "@/lib/channels/listening";
import { seeChat } from "@/lib/channels/seen-chats.sql";
import { cleaned } from "@/lib/secrets/mask";
import { cursorOf, keepCursor, recordConnection } from "./bots.sql";
import { receive, type BotMeans } from "./receive";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;
const AFTER_REFUSAL_MS = 300_000;

// A connection that lasted this long was not part of a run of faults.
const STEADY_MS = 30_000;

const LISTENERS: Record<string, () => Promise<Listen<BotConfig>>> = {
  telegram: async () => (await import("@/lib/channels/telegram/listen")).listenToTelegram,
  slack: async () => (await import("@/lib/channels/slack/listen")).listenToSlack,
  discord: async () => (await import("@/lib/channels/discord/listen")).listenToDiscord,
};

/** Keeps a bot connected until `signal` aborts. Never rejects. */
export async function keepListening(
  means: BotMeans,
  bot: Bot,
  onStored: () => void,
  signal: AbortSignal,
): Promise<void> {
  const { database, configuration, workerId } = means;
  const hold = { botId: bot.id, workerId };
  const ear: Omit<Ear, "cursor"> = {
    keep: (cursor) => keepCursor(database.sql, hold, cursor),
    connected: (name) => recordConnection(database.sql, hold, { name: storable(name) }),
    hear: (message) => receive(means, bot.id, message).then(onStored),
    see: (chat) => seeChat(database.sql, bot.id, chat),
  };

  for (let faults = 0; !signal.aborted; faults++) {
    const began = performance.now();
    let refused = false;
    try {
      const [listen, cursor] = await Promise.all([
        LISTENERS[bot.carrier.kind]?.(),
        cursorOf(database.sql, bot.id),
      ]);
      await listen?.(bot.carrier.config as BotConfig, { ...ear, cursor }, signal);
    } catch (cause) {
      if (signal.aborted) return;
      refused = cause instanceof Refused;
      const error = excerpt(cleaned(messageOf(cause), configuration), 500);
      await recordConnection(database.sql, hold, { error }).catch(() => undefined);
    }
    if (performance.now() - began > STEADY_MS) faults = 0;
    const waitMs = refused ? AFTER_REFUSAL_MS : Math.min(FIRST_WAIT_MS * 2 ** faults, LONGEST_WAIT_MS);
    await sleep(waitMs, undefined, { signal }).catch(() => undefined);
  }
}
