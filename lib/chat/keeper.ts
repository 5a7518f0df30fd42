import { Bell } from "@/lib/base/bell";
import { STOPPED } from "@/lib/conversations/definitions";
import { saveTurn } from "@/lib/conversations/turns.sql";
import type { Sql } from "@/lib/db/database";
import type { Draft } from "./draft";

const SAVE_EVERY_MS = 120;

// With nothing new to save, a save still renews the lease and learns of a Stop.
const IDLE_BEATS = 4;

const LONGEST_TURN_MINUTES = 10;

/** Keeps a turn's draft in the database while it grows, and aborts `signal` when the turn must end. */
export class Keeper {
  private readonly controller = new AbortController();
  private readonly bell = new Bell();
  private readonly ended: Promise<void>;
  private deadline: NodeJS.Timeout | undefined;
  private remainingMs = LONGEST_TURN_MINUTES * 60_000;
  private startedAt = 0;
  private closed = false;
  private savedVersion = 0;

  constructor(
    private readonly sql: Sql,
    readonly turnId: string,
    private readonly draft: Draft,
  ) {
    this.ended = this.keepSaving();
  }

  /** Its reason is a sentence for the person. */
  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Time spent waiting in line, or for an approval, does not count. */
  startClock(): void {
    const reason = `It was stopped at its time limit of ${LONGEST_TURN_MINUTES} minutes.`;
    this.deadline = setTimeout(() => this.abort(reason), this.remainingMs);
    this.startedAt = performance.now();
  }

  stopClock(): void {
    clearTimeout(this.deadline);
    this.remainingMs -= performance.now() - this.startedAt;
  }

  /** Saves now, and says whether the turn may still act. */
  async save(): Promise<boolean> {
    const { version } = this.draft;
    const parts = version === this.savedVersion ? null : this.draft.parts();
    if (!(await saveTurn(this.sql, this.turnId, parts))) this.abort(STOPPED);
    this.savedVersion = version;
    return !this.signal.aborted;
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.deadline);
    this.bell.ring();
    await this.ended;
  }

  abort(reason: string): void {
    this.controller.abort(new DOMException(reason, "AbortError"));
  }

  private async keepSaving(): Promise<void> {
    for (let beat = 1; ; beat++) {
      await this.bell.wait(SAVE_EVERY_MS);
      if (this.closed) return;
      // The answer goes on in memory through an outage, and its last write waits for the database.
      if (this.draft.version !== this.savedVersion || beat % IDLE_BEATS === 0)
        await this.save().catch(() => false);
    }
  }
}
