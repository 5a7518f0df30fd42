import { stopTurnsById } from "@/lib/conversations/turns.sql";
import { takeInbound, type Inbound } from "./inbox.sql";
import type { BotMeans } from "./receive";

const ANSWERS_AT_ONCE = 50;

/** Works through the inbox of a worker's bots. */
export class Answerer {
  private readonly underWay = new Map<string, Promise<void>>();
  private looking: Promise<void> | null = null;
  private looksAgain = false;

  constructor(
    private readonly means: BotMeans,
    private readonly botIds: () => string[],
  ) {}

  /** Something may be next in line. A look that fails is made up for after the next heartbeat. */
  look(): void {
    this.looksAgain = true;
    this.looking ??= this.takeAll()
      .catch((error: unknown) => this.means.log.warn({ err: error }, "The bots' inbox could not be read."))
      .finally(() => {
        this.looking = null;
        if (this.looksAgain) this.look();
      });
  }

  async idle(): Promise<void> {
    while (this.looking || this.underWay.size > 0)
      await Promise.all([this.looking, ...this.underWay.values()]);
  }

  abort(): void {
    if (this.underWay.size === 0) return;
    stopTurnsById(this.means.database.sql, [...this.underWay.keys()]).catch(() => undefined);
  }

  private async takeAll(): Promise<void> {
    this.looksAgain = false;
    if (this.botIds().length === 0) return;
    await this.means.holdsLease();
    const underWay = [...this.underWay.keys()];
    const worker = { id: this.means.workerId, underWay, room: ANSWERS_AT_ONCE - underWay.length };
    for (const message of await takeInbound(this.means.database.sql, this.botIds(), worker)) {
      this.underWay.set(message.id, this.answer(message));
    }
  }

  private async answer(message: Inbound): Promise<void> {
    // A bot that nobody talks to never loads the models' SDK.
    const { answerInbound } = await import("./answer");
    await answerInbound(this.means, message);
    this.underWay.delete(message.id);
    this.look();
  }
}
