import pg from "pg";
import { Bell } from "@/lib/base/bell";
import type { Log } from "@/lib/base/log";
import { databaseNow, type DatabaseClock } from "@/lib/db/clock";
import { connectionOptions, IN_INDEX_ORDER, sqlOn, type Sql } from "@/lib/db/database";
import { NOTICES } from "@/lib/db/notices";
import {
  awaitsLostAnswer,
  connectionNameOf,
  HEARTBEAT_MS,
  LEASE_MS,
  writeHeartbeat,
  type Pulse,
} from "@/lib/workers/workers.sql";

const RECONNECT_MS = 500;

export interface LeaseOptions {
  workerId: string;
  databaseUrl: string;
  clock: DatabaseClock;
  log: Log;
  state(): { poolIds: string[]; lastTickAt: Date | null };
  onNotice(channel: string, payload: string): void;
  /** `steadyMs` is how long the heartbeat has gone on with no gap: 0 on the first after one. */
  onBeat(pulse: Pulse, steadyMs: number): void;
  /** How many of the worker's other connections have had no answer for this long. */
  countWaiting(forMs: number): number;
  /** The heartbeat's connection broke, or it or another gave no answer for a whole lease. */
  onLost(): void;
}

/** The worker's heartbeat and its ear for notices, on a connection that no busy pool can keep it from. */
export class Lease {
  private readonly bell = new Bell();
  private waiting: (() => void)[] = [];
  private beatAt = -Infinity;
  private stopped = false;
  private readonly ended: Promise<void>;

  constructor(private readonly options: LeaseOptions) {
    this.ended = this.keep();
  }

  async held(): Promise<void> {
    if (performance.now() - this.beatAt > LEASE_MS - HEARTBEAT_MS) await this.renew();
  }

  /** Resolves after a heartbeat that began after this call. */
  renew(): Promise<void> {
    this.bell.ring();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.bell.ring();
    await this.ended;
  }

  private async keep(): Promise<void> {
    const { workerId, databaseUrl, log } = this.options;
    while (!this.stopped) {
      const client = new pg.Client({
        ...connectionOptions(databaseUrl, connectionNameOf(workerId), IN_INDEX_ORDER),
        query_timeout: LEASE_MS,
      });
      client.on("error", () => this.bell.ring());
      client.on("notification", ({ channel, payload = "" }) => this.options.onNotice(channel, payload));
      try {
        await client.connect();
        await client.query(
          Object.values(NOTICES)
            .map((channel) => `listen ${channel}`)
            .join(";"),
        );
        await this.beatOn(sqlOn(client));
      } catch (error) {
        if (this.beatAt > -Infinity) {
          log.warn({ err: error }, "The database is out of reach. Waiting for it.");
          this.options.onLost();
        }
        this.beatAt = -Infinity;
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
      } finally {
        await client.end().catch(() => undefined);
      }
    }
  }

  private async beatOn(sql: Sql): Promise<void> {
    const { workerId, clock } = this.options;
    // A heartbeat waits for the disk, so a bare reading sets the clock more closely.
    const askedAt = performance.now();
    clock.correct(await databaseNow(sql), askedAt);
    let steadySince = 0;
    while (!this.stopped) {
      const beganAt = performance.now();
      const served = this.waiting.length;
      const pulse = await writeHeartbeat(sql, { id: workerId, ...this.options.state() });
      clock.correct(pulse.now, beganAt);
      if (performance.now() - this.beatAt > LEASE_MS - HEARTBEAT_MS) steadySince = beganAt;
      this.beatAt = beganAt;
      for (const resolve of this.waiting.splice(0, served)) resolve();
      this.options.onBeat(pulse, beganAt - steadySince);
      if (await awaitsLostAnswer(sql, workerId, () => this.options.countWaiting(LEASE_MS))) {
        this.options.log.warn("A connection to the database has fallen silent, so all are replaced.");
        this.options.onLost();
      }
      await this.bell.wait(HEARTBEAT_MS);
    }
  }
}
