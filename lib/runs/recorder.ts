import { messageOf } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { batched } from "@/lib/db/batcher";
import type { Sql } from "@/lib/db/database";
import { throughOutage } from "@/lib/db/outage";
import { dayOf } from "@/lib/usage/day";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { finishRuns, type Finished } from "./finish";
import { addStepUsage, type StepUsage } from "./step-usage.sql";

/** Stores what comes of a worker's runs, in batches, and keeps it in memory until the database has taken it. */
export class Recorder {
  private readonly finishing = new Set<Promise<void>>();
  readonly storeStepUsage = batched((steps: StepUsage[]) =>
    this.write((sql, { settings }, now) => addStepUsage(sql, steps, dayOf(now, settings.timezone))),
  );
  private readonly finish = batched(
    (stages: Finished[]) =>
      this.write((sql, configuration, now) => finishRuns(sql, stages, configuration, now)),
    () => this.spacingMs(),
  );

  constructor(
    private readonly worker: WorkerContext,
    private readonly spacingMs: () => number,
  ) {}

  /** Returns at once. */
  storeStage(stage: Finished): void {
    const stored = this.store(stage);
    this.finishing.add(stored);
    void stored.then(() => this.finishing.delete(stored));
  }

  async allStored(): Promise<void> {
    await Promise.all(this.finishing);
  }

  private async store(stage: Finished): Promise<void> {
    const { log } = this.worker;
    const { run, outcome } = stage;
    try {
      await this.finish(stage).catch((error: unknown) => {
        log.error({ err: error, runId: run.id }, "The database refused a run's outcome.");
        const refused = `Its outcome could not be stored: ${messageOf(error)}`;
        return this.finish({ ...stage, outcome: { status: "failed", reason: "invalid", error: refused } });
      });
      // No name or text, since whoever reads the log may not see the job. A poll that finds nothing is no news.
      const { status, reason } = outcome;
      const facts = { runId: run.id, jobId: run.job.id, status, reason, activeMs: stage.activeMs };
      log[reason === "nothing-new" ? "debug" : "info"](facts, "A run's stage ended.");
      if (outcome.retryAt) this.worker.wakeAt("model", outcome.retryAt.getTime());
    } catch (error) {
      log.error({ err: error, runId: run.id }, "A run could not be finished, and has to be cancelled.");
    }
  }

  /** A batch that gives nothing back, in one transaction that is repeated through an outage. */
  private async write(
    work: (sql: Sql, configuration: Configuration, now: number) => Promise<void>,
  ): Promise<void[]> {
    const { database, configuration, clock, log } = this.worker;
    await throughOutage(log, () =>
      database.transaction(async (sql) => work(sql, await configuration.current(sql), clock.now())),
    );
    return [];
  }
}
