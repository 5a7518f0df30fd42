import { portable, type Progress } from "@/lib/agent/progress";
import { runScheduledPrompt, type PromptOutcome, type PromptRequest } from "@/lib/agent/scheduled-prompt";
import { isWakeUp } from "@/lib/jobs/wake-ups";
import type { Mask } from "@/lib/secrets/mask";
import { costOf, type ChosenModel } from "@/lib/models/provider";
import { BudgetGuard } from "@/lib/usage/guard";
import { ledgerOf } from "@/lib/usage/ledger";
import type { Means } from "./act";
import { capsOnRun, guardedOutcome, payerOfRun } from "./budget";
import { judgeAnswer } from "./judge-answer";
import type { PromptTask } from "./prepare-prompt";
import type { Outcome, Resumption } from "./run";
import type { StartedRun } from "./start";
import { StepCounter } from "./step-counter";

type ModelTask = PromptTask & { model: ChosenModel };

export async function askModel(
  run: StartedRun,
  task: ModelTask,
  means: Means,
  signal: AbortSignal,
): Promise<Outcome> {
  const caps = capsOnRun(run);
  if (caps.length === 0) {
    if (run.dry) return ask(run, task, means, signal, {});
    const counter = new StepCounter(run, task.model, means.storeStepUsage);
    return counter.rest(await ask(run, task, means, signal, { beforeTools: (step) => counter.count(step) }));
  }
  const guard = new BudgetGuard(ledgerOf(means), {
    caps,
    signal,
    payer: payerOfRun(run),
    configuration: run.configuration,
    used: { tokens: run.usedTokens, cost: run.usedCost },
    mayQueue: !run.resumption && !run.dry,
  });
  const outcome = await ask(run, task, means, signal, { guard: (call) => guard.call(task.model, call) });
  return guardedOutcome(outcome, guard, run, means.clock.now());
}

async function ask(
  run: StartedRun,
  task: ModelTask,
  { clock }: Means,
  signal: AbortSignal,
  accounting: Pick<PromptRequest, "guard" | "beforeTools">,
): Promise<Outcome> {
  const { provider, modelId } = task.model;
  const startedAt = clock.now();
  const answer = await runScheduledPrompt({
    ...task,
    model: { ...provider, modelId },
    checkOutput: run.checkOutput,
    progress: run.resumption?.progress,
    ...accounting,
    facts: {
      jobName: run.job.name,
      timezone: run.job.timezone ?? run.configuration.settings.timezone,
      now: new Date(startedAt),
      slot: run.scheduledFor,
      manual: run.trigger === "manual",
      trigger: run.input === null ? undefined : { input: run.input, afterJob: run.source?.jobName },
      wakeUp: isWakeUp(run.job),
      memory: run.memory?.text,
      lastSuccess: run.lastSuccessAt && { at: run.lastSuccessAt, output: run.lastOutput },
    },
    signal,
  });
  const finishedAt = clock.now();
  const { carriesOnWith, ...verdict } = judgeAnswer(answer, run, signal, finishedAt);
  const model = `${provider.name}/${answer.answeredBy ?? modelId}`;
  const entries = answer.transcript.length + Number(answer.kind === "waiting");
  const runner = task.tools.state ?? run.resumption?.runner;
  const readOutside = runner?.exposure.readOutside ?? task.readOutside;
  const knownHosts = readOutside ? (runner?.exposure.hosts ?? run.lastHosts ?? undefined) : undefined;
  return {
    ...verdict,
    ...answer.usage,
    attempts: [
      ...run.attempts,
      { startedAt, finishedAt, error: verdict.error ?? null, model, entries, carriesOnWith, knownHosts },
    ],
    transcript: answer.transcript,
    readOutside,
    prompt: run.dry && answer.progress && promptIn(answer.progress),
    ...(carriesOnWith !== undefined && handOver(answer, runner, run.configuration)),
    provider: {
      id: provider.id,
      name: provider.name,
      unpaid: answer.kind === "error" && answer.failure.class === "billing",
    },
    model,
    cost: costOf(task.model, answer.usage),
  };
}

/** What the model adds, and its tools' results, come as parts and never as plain text. */
function promptIn({ instructions, messages }: Progress): Outcome["prompt"] {
  const given = messages.flatMap(({ role, content }) =>
    role !== "tool" && typeof content === "string" ? { role, text: content } : [],
  );
  return [{ role: "system", text: instructions }, ...given];
}

/** What the next stage carries on from. A model that failed before any tool call leaves nothing. */
function handOver(
  { kind, progress }: PromptOutcome,
  runner: Resumption["runner"],
  { mask }: { mask: Mask },
): Partial<Outcome> {
  if (!progress?.steps.length) return {};
  const resumption: Resumption = { progress: kind === "waiting" ? progress : portable(progress), runner };
  // A waiting run keeps the transcript that its last call saved, which ends with that call.
  const waiting = kind === "waiting" && { approval: runner?.asked, transcript: undefined };
  const masked = (_key: string, value: unknown): unknown => (typeof value === "string" ? mask(value) : value);
  return { resumption: JSON.stringify(resumption, masked), ...waiting };
}
