import type { BotMeans } from "@/lib/bots/receive";
import type { Switchboard } from "@/lib/bots/switchboard";
import { botsToHear, type Bot } from "@/lib/channels/bot";
import type { Pulse } from "@/lib/workers/workers.sql";

/** Loads the bots' code when there is first a bot, and hands it each heartbeat's news in order. */
export class Bots {
  private switchboard: Switchboard | undefined;
  private known = { revision: "", bots: [] as Bot[] };
  private latest: Pulse | null = null;
  private tending = Promise.resolve();
  private stopped = false;

  constructor(private readonly means: BotMeans) {}

  afterBeat(pulse: Pulse): void {
    this.latest = pulse;
    this.tending = this.tending
      .then(() => (pulse === this.latest && !this.stopped ? this.tend(pulse) : undefined))
      .catch((error: unknown) => this.means.log.warn({ err: error }, "The bots could not be tended."));
  }

  hangUp(): void {
    this.latest = null;
    this.tending = this.tending.then(() => this.switchboard?.hangUp());
  }

  async drain(): Promise<void> {
    this.stopped = true;
    await this.tending;
    await this.switchboard?.drain();
  }

  abort(): void {
    this.switchboard?.abort();
  }

  private async tend(pulse: Pulse): Promise<void> {
    const { configuration, database } = this.means;
    if (pulse.revision !== this.known.revision)
      this.known = { revision: pulse.revision, bots: botsToHear(await configuration.current(database.sql)) };
    if (this.known.bots.length > 0)
      this.switchboard ??= new (await import("@/lib/bots/switchboard")).Switchboard(this.means);
    await this.switchboard?.tend(this.known.bots, pulse);
  }
}
