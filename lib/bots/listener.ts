import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/base/problem";
import { excerpt, storable } from "@/lib/base/text";
import type { Bot } from "@/lib/channels/bot";
import type { ChannelKindName } from "@/lib/channels/channel";
import { Refused, type Ear, type Listen } from "@/lib/channels/listening";
import type { BotConfig } from "@/lib/channels/platform";
import { seeChat } from "@/lib/channels/seen-chats.sql";
import { cleaned } from "@/lib/secrets/mask";
import { cursorOf, keepCursor, recordConnection } from "./bots.sql";
import { alertUnheard, announceListening } from "./outage-alert";
import { receive, type BotMeans } from "./receive";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;
const AFTER_REFUSAL_MS = 300_000;

// A connection that lasted this long was not part of a run of faults.
const STEADY_MS = 30_000;

// The waits before this one come to about a minute.
const FAULTS_BEFORE_ALERT = 8;

/** Keeps a bot connected until `signal` aborts. Never rejects. */
export async function keepListening(
  means: BotMeans,
  bot: Bot,
  onStored: () => void,
  signal: AbortSignal,
): Promise<void> {
  const { database, configuration, log, workerId } = means;
  const hold = { botId: bot.id, workerId };
  const unrecorded = (error: unknown): void => log.warn({ err: error }, "A bot's state could not be stored.");
  let faults = 0;
  let steadying: NodeJS.Timeout | undefined;

  function settle(): void {
    if (faults > FAULTS_BEFORE_ALERT) announceListening(means, bot).catch(unrecorded);
    faults = 0;
  }
  const ear: Omit<Ear, "cursor"> = {
    keep: (cursor) => keepCursor(database.sql, hold, cursor),
    async connected(name) {
      await recordConnection(database.sql, hold, { name: storable(name) });
      // Two programs that read one bot each connect, and are cut off by the other: that is no recovery.
      if (faults <= FAULTS_BEFORE_ALERT) await announceListening(means, bot);
      steadying ??= setTimeout(settle, STEADY_MS);
    },
    hear: (message) => receive(means, bot.id, message).then(onStored),
    see: (chat) => seeChat(database.sql, bot.id, chat),
  };
  async function report(cause: unknown): Promise<void> {
    const error = excerpt(cleaned(messageOf(cause), configuration), 500);
    await recordConnection(database.sql, hold, { error });
    if (cause instanceof Refused || faults >= FAULTS_BEFORE_ALERT) await alertUnheard(means, bot, error);
  }

  while (!signal.aborted) {
    const fault = await listenOnce(means, bot, ear, signal).then(
      () => (faults >= FAULTS_BEFORE_ALERT ? "The platform keeps closing its connection." : null),
      (cause: unknown) => cause,
    );
    clearTimeout(steadying);
    steadying = undefined;
    if (signal.aborted) return;
    if (fault) await report(fault).catch(unrecorded);
    const waitMs = Math.min(FIRST_WAIT_MS * 2 ** faults, LONGEST_WAIT_MS);
    faults++;
    await sleep(fault instanceof Refused ? AFTER_REFUSAL_MS : waitMs, undefined, { signal }).catch(
      () => undefined,
    );
  }
}

async function listenOnce(
  { database }: BotMeans,
  { id, carrier }: Bot,
  ear: Omit<Ear, "cursor">,
  signal: AbortSignal,
): Promise<void> {
  const [listen, cursor] = await Promise.all([listenerFor(carrier.kind), cursorOf(database.sql, id)]);
  await listen(carrier.config as BotConfig, { ...ear, cursor }, signal);
}

/** By its folder's name, so that the platforms' socket libraries stay out of the web server's build. */
async function listenerFor(kind: ChannelKindName): Promise<Listen<BotConfig>> {
  return ((await import(`../channels/${kind}/listen.ts`)) as { listen: Listen<BotConfig> }).listen;
}
