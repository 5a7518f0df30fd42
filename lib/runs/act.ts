import type { Abilities } from "@/lib/agent/abilities";
import { findAgent } from "@/lib/agents/agent";
import type { CheckOutcome, CheckRunner } from "@/lib/checks/runner";
import { workplaceOf } from "@/lib/checks/workplace";
import type { Log } from "@/lib/base/log";
import type { ConfigurationSource } from "@/lib/configuration/configuration";
import type { Clock } from "@/lib/db/clock";
import type { Database } from "@/lib/db/database";
import { watchOf } from "@/lib/jobs/check";
import type { Provider } from "@/lib/models/provider";
import { environmentOf, secretsFor, workOfJob } from "@/lib/tools/secrets";
import { spentBeforeCheck } from "./budget";
import { heldForCredit, noteCredit } from "./credit";
import { placeOf } from "./place";
import { preparePrompt } from "./prepare-prompt";
import { refusalOfRun } from "./rights";
import type { Outcome } from "./run";
import { awaitsCheck, type StartedRun } from "./start";
import type { StepUsage } from "./step-usage.sql";
import { verdictOfStop } from "./stop";
import { watchStage } from "./watch";

export interface Means {
  database: Database;
  configuration: ConfigurationSource;
  abilities: () => Promise<Abilities>;
  clock: Clock;
  checks: CheckRunner;
  log: Log;
  storeStepUsage: (step: StepUsage) => Promise<void>;
}

/** One stage of a run: its rights, and then its check or its action. */
export async function act(run: StartedRun, means: Means, signal: AbortSignal): Promise<Outcome> {
  const { job, model } = run;
  const refusal = refusalOfRun(run, means.clock.now(), run.settings !== null);
  if (refusal) return { status: "skipped", reason: refusal.reason, error: refusal.message };

  const held = heldForCredit(run);
  if (held) return held;

  if (awaitsCheck(run)) {
    const spent = await spentBeforeCheck(run, means);
    if (spent) return spent;
    const watch = watchOf(job);
    if (!watch) return check(run, means, signal);
    return watchStage(run, watch, means, signal, (result) => afterCheck(run, result, signal));
  }
  if (job.slash) return runSlash(run, job.slash, means);
  if (!model) return { status: "succeeded", output: withData(job.message, run.input) };
  const agent = findAgent(run.configuration.agents, job.ownerId, job.agent);
  if (agent && "missing" in agent) return { status: "failed", reason: "invalid", error: agent.missing };
  if ("missing" in model) return { status: "failed", reason: "model", error: model.missing };

  const task = await preparePrompt(run, agent, means, signal);
  if ("status" in task) return task;
  // A worker with no provider never loads the SDK.
  const { askModel } = await import("./ask-model");
  const outcome = await askModel(run, { ...task, model }, means, signal);
  if (!run.dry) await noteCredit(means, model, outcome);
  return outcome;
}

/** A fixed text, and then what its trigger and its check gave. */
function withData(text: string | null, ...data: (string | null)[]): string {
  return [text, ...data].filter(Boolean).join("\n\n");
}

async function runSlash(run: StartedRun, command: string, { abilities }: Means): Promise<Outcome> {
  const { text, failed } = await (await abilities()).runSlash(placeOf(run), command);
  if (failed) return { status: "failed", reason: "invalid", error: text };
  return { status: "succeeded", output: withData(text, run.input, run.checkOutput) };
}

async function check(run: StartedRun, { checks }: Means, signal: AbortSignal): Promise<Outcome> {
  const { job, configuration } = run;
  const result = await checks.run({
    command: job.check ?? "",
    ...workplaceOf(job.projectId, configuration),
    env: environmentOf(secretsFor(workOfJob(job), configuration)),
    timeoutMs: configuration.settings.checkTimeoutSeconds * 1000,
    maxOutputChars: configuration.settings.checkOutputChars,
    signal,
  });
  return afterCheck(run, result, signal);
}

function afterCheck({ job, input }: StartedRun, result: CheckOutcome, signal: AbortSignal): Outcome {
  switch (result.kind) {
    case "nothing-new":
      return { status: "skipped", reason: "nothing-new" };
    case "failed":
      return { status: "failed", reason: "check", error: result.message, checkOutput: result.output };
    case "aborted":
      return verdictOfStop(signal);
    case "work":
      // The model's stage queues on its own, so a slow model never holds a place that checks need.
      if (job.message === null) return { status: "queued", checkOutput: result.output };
      return {
        status: "succeeded",
        output: withData(job.message, input, result.output),
        checkOutput: result.output,
      };
  }
}

/** Loads the code for these providers ahead of need, so that no run starts late for it. */
export async function loadModelCode(providers: Provider[]): Promise<void> {
  if (providers.length === 0) return;
  const [{ loadProviderPackage }] = await Promise.all([import("@/lib/agent/model"), import("./ask-model")]);
  await Promise.all(providers.map(({ kind }) => loadProviderPackage(kind)));
}
