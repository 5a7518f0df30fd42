import { newId } from "@/lib/base/ids";
import type { Log } from "@/lib/base/log";
import { createCheckRunner } from "@/lib/checks/runner";
import { DatabaseClock } from "@/lib/db/clock";
import { BY_INDEX_ONLY, IN_INDEX_ORDER, openDatabase, type Database } from "@/lib/db/database";
import { NOTICES } from "@/lib/db/notices";
import type { TaskKind } from "@/lib/db/tasks.sql";
import { Courier } from "@/lib/delivery/courier";
import { carryOutDryRun } from "@/lib/dry-runs/carry-out";
import { dryRunOf } from "@/lib/dry-runs/dry-runs.sql";
import { Executor } from "@/lib/runs/executor";
import { stopForCancel } from "@/lib/runs/stop";
import { abilitiesOnDemand } from "@/lib/runtime/abilities";
import { openCore } from "@/lib/runtime/core";
import type { Environment } from "@/lib/runtime/environment";
import { rescue } from "@/lib/scheduler/rescue";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { connectionNameOf, removeWorker } from "@/lib/workers/workers.sql";
import { Bots } from "./bots";
import { Lease } from "./lease";
import { TaskPool } from "./pool";
import { Ticker } from "./ticker";
import { Upkeep } from "./upkeep";

const CHANNELS_AT_ONCE = 100;

// Long enough that no mere database restart explains it.
const LONG_DEAD_MS = 120_000;

/** One worker: its heartbeat, its tick, and a pool for each kind of task. */
export class Engine {
  readonly log: Log;
  private readonly context: WorkerContext;
  private readonly queueDatabase: Database;
  private readonly checks = createCheckRunner();
  private readonly executor: Executor;
  private readonly courier: Courier;
  private readonly bots: Bots;
  private readonly ticker: Ticker;
  private readonly upkeep: Upkeep;
  private readonly pools: Record<TaskKind, TaskPool>;
  private readonly lease: Lease;

  constructor(environment: Environment) {
    const workerId = newId();
    const clock = new DatabaseClock();
    const core = openCore(environment, "worker", connectionNameOf(workerId), BY_INDEX_ONLY);
    this.log = core.log;
    this.context = {
      ...core,
      workerId,
      clock,
      holdsLease: () => this.lease.held(),
      wakeAt: (kind, at) => this.pools[kind].wakeIn(at - clock.now() + 2, at),
    };
    const abilities = abilitiesOnDemand(environment, core);
    this.executor = new Executor(this.context, this.checks, abilities);
    this.bots = new Bots({ ...this.context, abilities });
    this.courier = new Courier(this.context);
    this.ticker = new Ticker(this.context);
    this.upkeep = new Upkeep(this.context, this.executor, this.ticker, environment.publicUrl);

    // Each pool keeps one connection for listening, which must not come out of the runs' share.
    this.queueDatabase = openDatabase(environment.databaseUrl, connectionNameOf(workerId), 7, IN_INDEX_ORDER);
    this.pools = {
      local: this.pool("local", environment.concurrency, (id) => this.executor.execute("local", id)),
      model: this.pool("model", environment.concurrency, (id) => this.askModel(id)),
      deliver: this.pool("deliver", CHANNELS_AT_ONCE, (id) => this.courier.serve(id)),
    };
    const databases = [core.database, this.queueDatabase];
    this.lease = new Lease({
      workerId,
      databaseUrl: environment.databaseUrl,
      clock,
      log: this.log,
      state: () => ({
        poolIds: Object.values(this.pools).flatMap((pool) => pool.id ?? []),
        lastTickAt: this.ticker.lastTickAt,
      }),
      onNotice: (channel, payload) => {
        if (channel === NOTICES.runCancelled) this.executor.stop(payload, stopForCancel());
        else if (channel === NOTICES.choresDue) void this.lease.renew();
        else this.ticker.expect(Number(payload));
      },
      onBeat: (pulse, steadyMs) => {
        // Finds a delayed task whose alarm died with the worker that set it.
        if (pulse.busy) for (const pool of Object.values(this.pools)) pool.look();
        this.upkeep.afterBeat(pulse, steadyMs);
        this.bots.afterBeat(pulse);
      },
      countWaiting: (forMs) => databases.reduce((sum, { silence }) => sum + silence.countWaiting(forMs), 0),
      // After a failover the others may never answer or close, and the worker would look alive but do nothing.
      onLost: () => {
        for (const database of databases) database.dropConnections();
        this.bots.hangUp();
      },
    });
  }

  async start(): Promise<void> {
    await this.lease.renew();
    // Runs left from before a long downtime would make the first tick skip their jobs as overlapping.
    await rescue(this.context, LONG_DEAD_MS);
    for (const pool of Object.values(this.pools)) pool.start();
    this.ticker.start();
    await this.lease.renew();
  }

  /** Takes on nothing new, and resolves when all that had begun is stored. */
  async drain(): Promise<void> {
    this.courier.drain();
    this.upkeep.stop();
    await Promise.all([
      this.bots.drain(),
      this.ticker.stop(),
      ...Object.values(this.pools).map((pool) => pool.stop()),
    ]);
    await this.executor.allStored();
    await Promise.all([this.lease.stop(), this.checks.close()]);
    await this.upkeep.idle();
    const { database, workerId } = this.context;
    await removeWorker(database.sql, workerId).catch(() => undefined);
    await Promise.all([database.pool.end(), this.queueDatabase.pool.end()]);
  }

  /** Stops the work that a drain is waiting for. Its runs end as interrupted. */
  abort(): void {
    this.executor.abort();
    this.courier.abort();
    this.bots.abort();
  }

  private askModel(taskId: string): Promise<void> {
    const dryRunId = dryRunOf(taskId);
    return dryRunId
      ? carryOutDryRun(this.context, this.executor, dryRunId)
      : this.executor.execute("model", taskId, () => this.pools.model.hasRoom);
  }

  private pool(kind: TaskKind, concurrency: number, handle: (id: string) => Promise<void>): TaskPool {
    const onRebuilt = (): void => {
      this.upkeep.sweepSoon();
      void this.lease.renew();
    };
    return new TaskPool({
      kind,
      concurrency,
      handle,
      onRebuilt,
      connections: this.queueDatabase.pool,
      log: this.log,
    });
  }
}
