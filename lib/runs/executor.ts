import { messageOf } from "@/lib/base/problem";
import type { CheckRunner } from "@/lib/checks/runner";
import { batched } from "@/lib/db/batcher";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { act, type Means } from "./act";
import { claimRuns, claimSuccessors } from "./claim";
import { cleanedOutcome } from "./finish";
import { Recorder } from "./recorder";
import type { Outcome, Stage } from "./run";
import { holdsPlace, type StartedRun } from "./start";
import { stopForShutdown, stopForTimeout, type Stop } from "./stop";

// A transaction costs about as much CPU as ten runs in it, so a busy worker spaces its writes to fill them.
// A model's slot stands idle while its next run waits to start, so those starts are spaced less.
const LONGEST_SPACING_MS = 50;
const LONGEST_MODEL_SPACING_MS = 12;
const BUSY_RUNS = 100;

// Who decides, and what each failure does:
// - The start decides who runs a stage. A task that loses it, or comes twice, does nothing.
// - If the database is away, the start and the finish wait for it. The result stays in memory meanwhile.
// - A run that waits for a provider's place is started by the worker whose run leaves one, before that run's finish.
// - If this process dies in between, another marks the run interrupted. Nobody starts it again.
export class Executor {
  isAborted = false;
  private readonly acting = new Map<string, AbortController>();
  private readonly recorder: Recorder;
  private readonly starts: Record<Stage, (runId: string) => Promise<StartedRun | undefined>> = {
    local: batched(
      (runIds: string[]) => claimRuns(this.worker, runIds),
      () => this.spacing(LONGEST_SPACING_MS),
    ),
    model: batched(
      (runIds: string[]) => claimRuns(this.worker, runIds),
      () => this.spacing(LONGEST_MODEL_SPACING_MS),
    ),
  };
  private readonly startSuccessor = batched(
    (ended: StartedRun[]) => claimSuccessors(this.worker, ended),
    () => this.spacing(LONGEST_MODEL_SPACING_MS),
  );

  constructor(
    private readonly worker: WorkerContext,
    private readonly checks: CheckRunner,
    private readonly abilities: Means["abilities"],
  ) {
    this.recorder = new Recorder(worker, () => this.spacing(LONGEST_SPACING_MS));
  }

  /**
   * Resolves when the stage has acted. Storing its outcome needs no worker slot, and goes on behind.
   * While `mayKeepSlot`, it goes on with the runs that wait for the stage's place at its provider.
   */
  async execute(stage: Stage, runId: string, mayKeepSlot: () => boolean = () => false): Promise<void> {
    let run = await this.starts[stage](runId);
    while (run) {
      const began = performance.now();
      const outcome = cleanedOutcome(await this.actInTime(run), run.configuration);
      const activeMs = run.activeMs + Math.round(performance.now() - began);
      // If this fails, the finish calls the waiting run through the queue, which reports what is wrong with it.
      const successor: StartedRun | undefined =
        holdsPlace(run) && mayKeepSlot() ? await this.startSuccessor(run).catch(() => undefined) : undefined;
      this.recorder.storeStage({ run, outcome, activeMs, successor });
      run = successor;
    }
  }

  actingRunIds(): string[] {
    return [...this.acting.keys()];
  }

  stop(runId: string, why: Stop): void {
    this.acting.get(runId)?.abort(why);
  }

  /** For a shutdown that can wait no longer. */
  abort(): void {
    this.isAborted = true;
    for (const controller of this.acting.values()) controller.abort(stopForShutdown());
  }

  allStored(): Promise<void> {
    return this.recorder.allStored();
  }

  private spacing(longestMs: number): number {
    return longestMs * Math.min(1, this.acting.size / BUSY_RUNS) ** 2;
  }

  /** One stage, under its time limit and within reach of `stop`. It stores nothing. */
  async actInTime(run: StartedRun): Promise<Outcome> {
    const { database, configuration, clock, log } = this.worker;
    const { timeoutSeconds } = run.job;
    const controller = new AbortController();
    const timer = setTimeout(
      () => controller.abort(stopForTimeout(timeoutSeconds)),
      timeoutSeconds * 1000 - run.activeMs,
    );
    this.acting.set(run.id, controller);
    try {
      const { checks, abilities } = this;
      const { storeStepUsage } = this.recorder;
      const means = { database, configuration, clock, log, checks, abilities, storeStepUsage };
      const outcome = await act(run, means, controller.signal);
      // A run that has made tool calls was not skipped, and a skipped one-shot would be run again.
      return run.resumption && outcome.status === "skipped"
        ? { ...outcome, status: "failed", reason: "invalid" }
        : outcome;
    } catch (error) {
      log.error({ err: error, runId: run.id }, "A run could not be carried out.");
      return {
        status: "failed",
        reason: "invalid",
        error: `It could not be carried out: ${messageOf(error)}`,
      };
    } finally {
      clearTimeout(timer);
      this.acting.delete(run.id);
    }
  }
}
