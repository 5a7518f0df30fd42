import { newId } from "@/lib/base/ids";
import type { Configuration } from "@/lib/configuration/configuration";
import { throughOutage } from "@/lib/db/outage";
import { usageOfStage } from "@/lib/runs/budget";
import { isDryRunHeld } from "@/lib/runs/transcript.sql";
import type { Executor } from "@/lib/runs/executor";
import { cleanedOutcome } from "@/lib/runs/finish";
import type { Outcome, Resumption } from "@/lib/runs/run";
import { modelOfStage, type StartedRun } from "@/lib/runs/start";
import { stopForCancel } from "@/lib/runs/stop";
import { dayOf } from "@/lib/usage/day";
import { addUsage, type UsageEntry } from "@/lib/usage/record.sql";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { claimDryRun, readPast, storeReport, type DryRun } from "./dry-runs.sql";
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
  const configuration = (await throughOutage(log, () => worker.configuration.current(database.sql))).seenBy(
    dryRun.job.ownerId,
  );
  let run = await throughOutage(log, () => firstStage(worker, dryRun, claim, configuration));

  const outcomes: Outcome[] = [];
  const usage: UsageEntry[] = [];
  for (let next: StartedRun | null = run; next;) {
    run = { ...next, ...modelOfStage(next, configuration) };
    const began = performance.now();
    const isHeld = await throughOutage(log, () => isDryRunHeld(database.sql, run));
    const outcome = cleanedOutcome(
      isHeld ? await executor.actInTime(run) : stopForCancel().verdict,
      configuration,
    );
    outcomes.push(outcome);
    usage.push(...usageOfStage(run, outcome));
    next = outcome.status === "queued" ? stageAfter(run, outcome, performance.now() - began) : null;
  }

  const report = await reportOf(run, outcomes);
  await throughOutage(log, () =>
    database.transaction(async (sql) => {
      if (await storeReport(sql, run, report))
        await addUsage(sql, usage, dayOf(clock.now(), configuration.settings.timezone));
    }),
  );
}

async function firstStage(
  { database, clock, vault }: WorkerContext,
  { id, job, saved, input, sealedPassword }: DryRun,
  claim: string,
  configuration: Configuration,
): Promise<StartedRun> {
  const { follows, ...past } = await readPast(database.sql, job);
  const dry = { saved, watchPassword: sealedPassword ? vault.open(sealedPassword) : undefined };
  const source = input === null ? null : follows;
  return {
    ...{ id, job, claim, configuration, dry, input, source, ...past },
    trigger: input === null ? "schedule" : source ? "after" : "webhook",
    scheduledFor: new Date(clock.now()),
    ...{ late: false, turn: 0, activeMs: 0, attempts: [], usedTokens: 0, usedCost: 0, nextRunAt: null },
    ...{ settings: null, checkOutput: null, resumption: null, model: null, hasFallback: false },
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
