import { EventEmitter } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { WorkerEvents } from "graphile-worker";
import type pg from "pg";

// Two faults of graphile-worker 0.18 that end the process. pool.db.test.ts shows whether each is still there.

type Borrower = (error: Error | undefined, client: pg.PoolClient | undefined, release: () => void) => void;

/**
 * The pool as graphile-worker is given it. One that is retired while its LISTEN fails gives that connection
 * back twice, and `pg` answers the second time with an error that nobody catches.
 */
export function forgivingSecondRelease(connections: pg.Pool): pg.Pool {
  function connect(borrower?: Borrower): Promise<pg.PoolClient> | void {
    if (!borrower) return connections.connect();
    connections.connect((error, client, release) => {
      let released = false;
      borrower(error, client, () => {
        if (client && !released) release();
        released = true;
      });
    });
  }
  return Object.create(connections, { connect: { value: connect } }) as pg.Pool;
}

/**
 * A retired pool hands back the tasks that it fetched ahead, but watches that write only if it is watching
 * another. Unwatched, the write is not waited for and its failure is not caught. So it is given another.
 */
export function eventsWatchingHandBack(): WorkerEvents {
  const events = new EventEmitter() as WorkerEvents;
  events.on("localQueue:setMode", ({ localQueue, newMode }) => {
    if (newMode !== "RELEASED") return;
    const queue = localQueue as unknown as { backgroundCount: number; decreaseBackgroundCount(): void };
    queue.backgroundCount++;
    void nextTurn().then(() => queue.decreaseBackgroundCount());
  });
  return events;
}
