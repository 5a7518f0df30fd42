import type pg from "pg";
import type { Socket } from "node:net";

/** Tells how many of a pool's connections have waited long for an answer, with not a byte of it come. */
export class SilenceWatch {
  private readonly heard = new WeakMap<pg.PoolClient, { bytes: number; since: number }>();

  constructor(private readonly open: Iterable<pg.PoolClient>) {}

  /** A wait is timed from the first call that finds it. */
  countWaiting(forMs: number): number {
    const now = performance.now();
    let count = 0;
    for (const client of this.open) {
      const bytes = (client.connection.stream as Socket).bytesRead;
      const last = this.heard.get(client);
      if ((client as { readyForQuery?: boolean }).readyForQuery) this.heard.delete(client);
      else if (last?.bytes !== bytes) this.heard.set(client, { bytes, since: now });
      else if (now - last.since >= forMs) count++;
    }
    return count;
  }
}
