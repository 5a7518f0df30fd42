import { throughOutage } from "@/lib/db/outage";
import { firstModelOf, payerOf } from "@/lib/jobs/budget";
import { allowanceFor } from "@/lib/usage/allowance";
import { capsOn, unpricedUnder, type Cap, type Refusal } from "@/lib/usage/caps";
import { monthOf } from "@/lib/usage/day";
import { UNSAVED } from "@/lib/usage/definitions";
import type { BudgetGuard } from "@/lib/usage/guard";
import { plannedCall } from "@/lib/usage/planned-call";
import type { Payer, UsageEntry } from "@/lib/usage/record.sql";
import { readBalances } from "@/lib/usage/reservations.sql";
import type { Means } from "./act";
import type { Outcome } from "./run";
import type { StartedRun } from "./start";

// Belfry's own instructions and tools, which come with every prompt.
const LEAST_REQUEST_BYTES = 1_500;

const WAIT_MS = { shortest: 100, longest: 5_000 };

export function payerOfRun({ job, dry }: StartedRun): Payer {
  return dry?.saved === false ? { ...UNSAVED, ownerId: job.ownerId } : payerOf(job);
}

export function capsOnRun({ job, configuration, dry }: StartedRun): Cap[] {
  const caps = capsOn(payerOf(job), job, configuration);
  // A job that is not saved has no month of its own: this run is all of it.
  return dry?.saved === false ? caps.map((cap) => (cap.of === "job" ? { ...cap, of: "run" } : cap)) : caps;
}

/** Skips a run whose model cannot be asked before its check, whose findings would be lost. */
export async function spentBeforeCheck(
  run: StartedRun,
  { database, clock, log }: Means,
): Promise<Outcome | null> {
  const { job, configuration } = run;
  const caps = job.prompt === null ? [] : capsOnRun(run);
  const model = caps.length > 0 && firstModelOf(job, configuration);
  if (!model) return null;

  const month = monthOf(clock.now(), configuration.settings.timezone);
  const balances = await throughOutage(log, () => readBalances(database.sql, caps, month));
  const call = plannedCall(
    LEAST_REQUEST_BYTES + Buffer.byteLength(job.prompt ?? ""),
    0,
    model,
    configuration,
  );
  const allowance = unpricedUnder(caps, model) ?? allowanceFor(call, balances);
  return allowance.kind === "refused" ? skipped(allowance) : null;
}

/** The outcome of a stage under a guard, given what it would be with none. */
export function guardedOutcome(
  outcome: Outcome,
  { stop, calls, recorded }: BudgetGuard,
  run: StartedRun,
  now: number,
): Outcome {
  if (stop?.kind === "wait") {
    // The longer a crowd has waited, the less often each of it asks.
    const waitMs = Math.min(WAIT_MS.longest, (now - run.scheduledFor.getTime()) / 4) * Math.random();
    return {
      status: "queued",
      retryAt: new Date(now + WAIT_MS.shortest + Math.max(0, waitMs)),
      error: outcome.error,
    };
  }
  if (stop && calls === 0 && !run.resumption) return { ...skipped(stop), prompt: outcome.prompt };
  // The next stage reads from the run what is left of its cap, so the estimates must be there too.
  return { ...outcome, ...recorded, spentCap: stop ?? undefined, usageIsRecorded: true };
}

function skipped(refusal: Refusal): Outcome {
  return { status: "skipped", reason: "budget", error: refusal.message, spentCap: refusal };
}

/** What is left to record of a stage, in the transaction that stores it. */
export function usageOfStage(run: StartedRun, outcome: Outcome): UsageEntry[] {
  const { model, inputTokens = 0, outputTokens = 0, cost = null } = outcome;
  if (!model || inputTokens + outputTokens === 0 || outcome.usageIsRecorded) return [];
  const runs = run.usedTokens > 0 || outcome.runIsCounted ? 0 : 1;
  return [{ ...payerOfRun(run), model, runs, inputTokens, outputTokens, cost }];
}
