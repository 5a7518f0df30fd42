import { newId } from "@/lib/base/ids";
import { loggedUnder } from "@/lib/base/problem";
import { cutVisibly } from "@/lib/base/text";
import { throughOutage } from "@/lib/db/outage";
import { usageOfStage } from "@/lib/runs/budget";
import { isDryRunHeld } from "@/lib/runs/transcript.sql";
import type { Executor } from "@/lib/runs/executor";
import { cleanedOutcome } from "@/lib/runs/finish";
import { asGuestOf } from "@/lib/runs/provider-guests";
import type { Outcome, Resumption } from "@/lib/runs/run";
import { modelOfStage, type StartedRun } from "@/lib/runs/start";
import { stopForCancel, stopForShutdown } from "@/lib/runs/stop";
import { dayOf } from "@/lib/usage/day";
import { addUsage, type UsageEntry } from "@/lib/usage/record.sql";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { claimDryRun, readPast, storeReport, type DryRun } from "./dry-runs.sql";
import { reportOfNothing, type DryRunReport } from "./report";
import { reportOf } from "./report-of";

/**
 * Takes a dry run through the stages of a real run, on the same code. Where a real run would store a stage, this
 * only keeps it in memory: nothing is written but its report and its usage.
 */
export async function carryOutDryRun(worker: WorkerContext, executor: Executor, id: string): Promise<void> {
  const { database, clock, log, workerId } = worker;
  const claim = newId();
  const [dryRun] = await throughOutage(log, async () => {
    await worker.holdsLease();
    return claimDryRun(database.sql, id, { workerId, claim });
  });
  if (!dryRun) return;

  const usage: UsageEntry[] = [];
  const report = await throughOutage(log, () => firstStage(worker, dryRun, claim))
    .then((run) => runStages(worker, executor, run, usage))
    .catch((error: unknown) => {
      log.error({ err: error, dryRunId: id }, "A dry run could not be carried out.");
      return reportOfNothing("failed", loggedUnder(id));
    });
  await throughOutage(log, () =>
    database.transaction(async (sql) => {
      const { settings } = await worker.configuration.current(sql);
      if (await storeReport(sql, { id, claim }, report))
        await addUsage(sql, usage, dayOf(clock.now(), settings.timezone));
    }),
  );
}

/** Adds to `usage` as it goes. */
async function runStages(
  worker: WorkerContext,
  executor: Executor,
  stage: StartedRun,
  usage: UsageEntry[],
): Promise<DryRunReport> {
  const { database, log } = worker;
  const outcomes: Outcome[] = [];
  for (;;) {
    const run = { ...stage, ...modelOfStage(stage, stage.configuration) };
    // A shutdown stops only what is acting, and so frees the very place that this may be waiting for.
    const isWanted = async (): Promise<boolean> =>
      (await throughOutage(log, () => isDryRunHeld(database.sql, run))) && !executor.isAborted;
    let began = performance.now();
    const act = async (): Promise<Outcome | null> => {
      began = performance.now();
      return (await isWanted()) ? executor.actInTime(run) : null;
    };
    const provider = run.model && "provider" in run.model && run.model.provider;
    const acted = await (provider ? asGuestOf(provider, worker, isWanted, act) : act());
    const stop = executor.isAborted ? stopForShutdown : stopForCancel;
    const outcome = cleanedOutcome(acted ?? stop().verdict, run.configuration);
    outcomes.push(outcome);
    usage.push(...usageOfStage(run, outcome));
    if (outcome.status !== "queued") return reportOf(run, outcomes);
    stage = stageAfter(run, outcome, performance.now() - began);
  }
}

async function firstStage(
  { database, configuration: configurations, clock, vault }: WorkerContext,
  { id, job, saved, input: given, sealedPassword }: DryRun,
  claim: string,
): Promise<StartedRun> {
  const configuration = (await configurations.current(database.sql)).seenBy(job.ownerId);
  const { follows, lastInput, ...past } = await readPast(database.sql, job);
  // A job with no schedule never runs without its trigger's input.
  const input =
    given ??
    (job.schedule === null ? cutVisibly(lastInput ?? "", configuration.settings.checkOutputChars) : null);
  const dry = { saved, watchPassword: sealedPassword ? vault.open(sealedPassword) : undefined };
  const source = input === null ? null : follows;
  return {
    id,
    job,
    claim,
    configuration,
    dry,
    input,
    source,
    ...past,
    trigger: input === null ? "schedule" : source ? "after" : "webhook",
    scheduledFor: new Date(clock.now()),
    late: false,
    turn: 0,
    activeMs: 0,
    attempts: [],
    usedTokens: 0,
    usedCost: 0,
    nextRunAt: null,
    settings: null,
    checkOutput: null,
    resumption: null,
    model: null,
    modelPlace: 0,
    hasFallback: false,
  };
}

function stageAfter(run: StartedRun, outcome: Outcome, tookMs: number): StartedRun {
  return {
    ...run,
    activeMs: run.activeMs + tookMs,
    attempts: outcome.attempts ?? run.attempts,
    checkOutput: outcome.checkOutput ?? run.checkOutput,
    resumption: outcome.resumption ? (JSON.parse(outcome.resumption) as Resumption) : run.resumption,
    usedTokens: run.usedTokens + (outcome.inputTokens ?? 0) + (outcome.outputTokens ?? 0),
    usedCost: run.usedCost + (outcome.cost ?? 0),
  };
}
