import { portable } from "@/lib/agent/progress";
import { runScheduledPrompt, type PromptOutcome } from "@/lib/agent/scheduled-prompt";
import type { Clock } from "@/lib/db/clock";
import { isWakeUp } from "@/lib/jobs/wake-ups";
import { costOf, type ChosenModel } from "@/lib/models/provider";
import type { PromptTask } from "./prepare-prompt";
import { retryTime } from "./retry";
import type { Attempt, Outcome, Resumption } from "./run";
import { modelPlaceOf, type StartedRun } from "./start";
import { verdictOfStop } from "./stop";

export async function askModel(
  run: StartedRun,
  task: PromptTask & { model: ChosenModel },
  clock: Clock,
  signal: AbortSignal,
): Promise<Outcome> {
  const { provider, modelId } = task.model;
  const startedAt = clock.now();
  const answer = await runScheduledPrompt({
    ...task,
    model: { ...provider, modelId },
    checkOutput: run.checkOutput,
    progress: run.resumption?.progress,
    facts: {
      jobName: run.job.name,
      timezone: run.job.timezone ?? run.configuration.settings.timezone,
      now: new Date(startedAt),
      slot: run.scheduledFor,
      manual: run.trigger === "manual",
      trigger: run.input === null ? undefined : { input: run.input, afterJob: run.source?.jobName },
      wakeUp: isWakeUp(run.job),
      lastSuccess: run.lastSuccessAt && { at: run.lastSuccessAt, output: run.lastOutput },
    },
    signal,
  });
  const finishedAt = clock.now();
  const { carriesOnWith, ...verdict } = judge(answer, run, signal, finishedAt);
  const model = `${provider.name}/${answer.answeredBy ?? modelId}`;
  const entries = answer.transcript.length + Number(answer.kind === "waiting");
  const runner = task.tools.state ?? run.resumption?.runner;
  return {
    ...verdict,
    ...answer.usage,
    attempts: [
      ...run.attempts,
      { startedAt, finishedAt, error: verdict.error ?? null, model, entries, carriesOnWith },
    ],
    transcript: answer.transcript,
    readOutside: runner?.exposure.readOutside,
    ...(carriesOnWith !== undefined && handOver(answer, runner)),
    provider: {
      id: provider.id,
      name: provider.name,
      unpaid: answer.kind === "error" && answer.failure.class === "billing",
    },
    model,
    cost: costOf(task.model, answer.usage),
  };
}

/** What the next stage carries on from. A model that failed before any tool call leaves nothing. */
function handOver({ kind, progress }: PromptOutcome, runner: Resumption["runner"]): Partial<Outcome> {
  if (!progress?.steps.length) return {};
  const resumption: Resumption = { progress: kind === "waiting" ? progress : portable(progress), runner };
  // A waiting run keeps the transcript that its last call saved, which ends with that call.
  const waiting = kind === "waiting" && { approval: runner?.asked, transcript: undefined };
  return { resumption: JSON.stringify(resumption), ...waiting };
}

function judge(
  answer: PromptOutcome,
  run: StartedRun,
  signal: AbortSignal,
  now: number,
): Outcome & Pick<Attempt, "carriesOnWith"> {
  switch (answer.kind) {
    case "result":
      return { status: "succeeded", output: answer.text, truncated: answer.truncated };
    case "quiet":
      return { status: "quiet" };
    case "reported":
    case "limit":
      return { status: "failed", reason: answer.kind, error: answer.message };
    case "waiting":
      return { status: "waiting", carriesOnWith: modelPlaceOf(run) };
    case "aborted":
      return verdictOfStop(signal);
    case "error": {
      const { failure, acted } = answer;
      // Through the queue, so that the next model's provider has its places counted too.
      if (run.hasFallback)
        return { status: "queued", error: failure.message, carriesOnWith: modelPlaceOf(run) + 1 };
      const attemptsMade = run.attempts.filter(({ carriesOnWith }) => carriesOnWith === undefined).length + 1;
      const attempt = { job: run.job, failure, acted, attemptsMade };
      const at = retryTime(
        { ...attempt, nextSlot: run.nextRunAt?.getTime() ?? null },
        run.configuration.settings,
        now,
      );
      if (at === null) return { status: "failed", reason: "model", error: failure.message };
      return { status: "queued", retryAt: new Date(at), error: failure.message };
    }
  }
}
