import { setTimeout as sleep } from "node:timers/promises";
import { Logger, runTaskList, type WorkerPool } from "graphile-worker";
import type pg from "pg";
import type { Log } from "@/lib/base/log";
import { queueOf, type TaskKind } from "@/lib/db/tasks.sql";
import { eventsWatchingHandBack, forgivingSecondRelease } from "./queue-repairs";

// Tasks arrive by NOTIFY, and the engine says when else to look, so an idle pool need not poll.
const POLL_MS = 3_600_000;
const REBUILD_AFTER_MS = 500;
// A pool that once failed to complete a task may never report that it has stopped. The sweep frees what it held.
const LAST_BOOKKEEPING_MS = 2_000;

export interface PoolOptions {
  kind: TaskKind;
  concurrency: number;
  handle(id: string): Promise<void>;
  connections: pg.Pool;
  log: Log;
  /** Called once a replacement is running; the old pool's tasks then need unlocking. */
  onRebuilt(): void;
}

/**
 * A graphile-worker pool that outlasts database faults. After one, a pool may have stopped, may fail every
 * later fetch, or may hold tasks whose answer it never got. So at its first error it is retired and replaced.
 */
export class TaskPool {
  private current: WorkerPool | null = null;
  private readonly retiring = new Set<Promise<void>>();
  private readonly handling = new Set<Promise<void>>();
  private readonly alarms = new Map<number, NodeJS.Timeout>();
  private rebuild: NodeJS.Timeout | undefined;

  constructor(private readonly options: PoolOptions) {}

  get id(): string | null {
    return this.current?.id ?? null;
  }

  /** It takes tasks and has a slot free, so none waits behind those that it is handling. */
  get hasRoom(): boolean {
    return this.current !== null && this.handling.size < this.options.concurrency;
  }

  start(): void {
    const { kind, concurrency, connections, log } = this.options;
    const logger = new Logger(() => (level, message) => {
      if (String(level) !== "error") return;
      // Deferred, since the pool may be logging from the middle of its own bookkeeping.
      setImmediate(() => {
        if (this.current !== pool) return;
        log.warn({ pool: kind, cause: message }, "A task pool met an error, and is being replaced.");
        this.replace();
      });
    });
    const worker = {
      schema: queueOf(kind),
      concurrentJobs: concurrency,
      pollInterval: POLL_MS,
      localQueue: { size: concurrency, ttl: 2_000 },
      completeJobBatchDelay: 50,
      failJobBatchDelay: 50,
    };
    const events = eventsWatchingHandBack();
    // A task added between the pool's first fetch and its LISTEN is announced to nobody. This event comes just
    // before the LISTEN is sent, so a statement queued behind that tells when to look again.
    events.on("pool:listen:success", ({ client }) =>
      queueMicrotask(
        () =>
          void client.query("select").then(
            () => this.look(),
            () => undefined,
          ),
      ),
    );
    const pool = runTaskList(
      { logger, events, noHandleSignals: true, preset: { worker } },
      { [kind]: (id) => this.handle(String(id)) },
      forgivingSecondRelease(connections),
    );
    pool.promise.catch(() => undefined);
    this.current = pool;
  }

  look(): void {
    this.current?.nudge(1);
  }

  /** `at` names the alarm, so that asking twice sets one. */
  wakeIn(delayMs: number, at: number): void {
    if (this.alarms.has(at)) return;
    const alarm = setTimeout(() => {
      this.alarms.delete(at);
      this.look();
    }, delayMs);
    this.alarms.set(at, alarm.unref());
  }

  /** Takes no more tasks, hands back those it had fetched ahead, and resolves when the running ones end. */
  async stop(): Promise<void> {
    clearTimeout(this.rebuild);
    this.retire();
    do {
      await Promise.allSettled(this.handling);
      await Promise.race([Promise.all(this.retiring), sleep(LAST_BOOKKEEPING_MS, undefined, { ref: false })]);
    } while (this.handling.size > 0);
  }

  private handle(id: string): Promise<void> {
    const handled = this.options.handle(id).finally(() => this.handling.delete(handled));
    this.handling.add(handled);
    return handled;
  }

  private replace(): void {
    this.retire();
    this.rebuild = setTimeout(() => {
      this.start();
      this.options.onRebuilt();
    }, REBUILD_AFTER_MS);
  }

  private retire(): void {
    const pool = this.current;
    if (!pool) return;
    this.current = null;
    const retired = Promise.resolve(pool.gracefulShutdown()).catch(() => undefined);
    this.retiring.add(retired);
    void retired.then(() => this.retiring.delete(retired));
  }
}
