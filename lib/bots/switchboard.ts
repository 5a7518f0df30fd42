import { closeStreaks } from "@/lib/alerts/alerts.sql";
import { credentialsOf, type Bot } from "@/lib/channels/bot";
import { throughOutage } from "@/lib/db/outage";
import type { Pulse } from "@/lib/workers/workers.sql";
import { Answerer } from "./answerer";
import { claimBots, releaseBots } from "./bots.sql";
import { keepListening } from "./listener";
import type { BotMeans } from "./receive";

interface Line {
  /** A new token needs a new connection. */
  credentials: string;
  stop: AbortController;
  closed: Promise<void>;
}

/** A worker's bots: it connects those that it holds, and takes those that no worker does. */
export class Switchboard {
  private readonly lines = new Map<string, Line>();
  private readonly answerer: Answerer;
  private stopped = false;

  constructor(private readonly means: BotMeans) {
    this.answerer = new Answerer(means, () => [...this.lines.keys()]);
  }

  /** Follows each heartbeat, one call at a time. While nothing has changed it sends no statement. */
  async tend(bots: Bot[], { botHolders, inboxWaits }: Pulse): Promise<void> {
    const wanted = new Map(bots.map((bot) => [bot.id, credentialsOf(bot)]));
    const { database, workerId } = this.means;
    const isAnothers = (id: string): boolean => (botHolders[id] ?? workerId) !== workerId;
    const outdated = [...this.lines].filter(
      ([id, line]) => isAnothers(id) || line.credentials !== wanted.get(id),
    );
    await this.hangUp(outdated.map(([id]) => id));
    const unwanted = Object.keys(botHolders).filter((id) => !isAnothers(id) && !wanted.has(id));
    await closeStreaks(database.sql, unwanted);
    if (unwanted.length > 0) await releaseBots(database.sql, unwanted, workerId);

    const free = [...wanted.keys()].filter(
      (id) => !isAnothers(id) && !(this.lines.has(id) && botHolders[id]),
    );
    const claimed = free.length > 0 && !this.stopped ? await claimBots(database.sql, free, workerId) : [];
    for (const bot of bots) if (claimed.includes(bot.id)) this.connect(bot);
    if (inboxWaits) this.answerer.look();
  }

  /** For a worker that cannot reach the database: it could store nothing, and another may be taking over. */
  async hangUp(botIds: string[] = [...this.lines.keys()]): Promise<void> {
    const lines = botIds.flatMap((id) => this.lines.get(id) ?? []);
    for (const id of botIds) this.lines.delete(id);
    for (const { stop } of lines) stop.abort();
    await Promise.all(lines.map(({ closed }) => closed));
  }

  /** Hands its bots to another worker at once, and resolves when the answers that it began are stored. */
  async drain(): Promise<void> {
    const { database, log, workerId } = this.means;
    this.stopped = true;
    const botIds = [...this.lines.keys()];
    await this.hangUp();
    await throughOutage(log, () => releaseBots(database.sql, botIds, workerId));
    await this.answerer.idle();
  }

  abort(): void {
    this.answerer.abort();
  }

  private connect(bot: Bot): void {
    if (this.stopped || this.lines.has(bot.id)) return;
    const stop = new AbortController();
    const closed = keepListening(this.means, bot, () => this.answerer.look(), stop.signal);
    this.lines.set(bot.id, { credentials: credentialsOf(bot), stop, closed });
  }
}
