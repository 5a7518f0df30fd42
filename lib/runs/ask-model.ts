import { runScheduledPrompt, type PromptOutcome } from "@/lib/agent/scheduled-prompt";
import type { Clock } from "@/lib/db/clock";
import { isWakeUp } from "@/lib/jobs/wake-ups";
import { costOf, type ChosenModel } from "@/lib/models/provider";
import type { PromptTask } from "./prepare-prompt";
import { retryTime } from "./retry";
import type { Outcome } from "./run";
import type { StartedRun } from "./start";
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
  const verdict = judge(answer, run, signal, finishedAt);
  return {
    ...verdict,
    ...answer.usage,
    attempts: [...run.attempts, { startedAt, finishedAt, error: verdict.error ?? null }],
    transcript: answer.transcript,
    provider: {
      id: provider.id,
      name: provider.name,
      unpaid: answer.kind === "error" && answer.failure.class === "billing",
    },
    model: `${provider.name}/${answer.answeredBy ?? modelId}`,
    cost: costOf(task.model, answer.usage),
  };
}

function judge(answer: PromptOutcome, run: StartedRun, signal: AbortSignal, now: number): Outcome {
  switch (answer.kind) {
    case "result":
      return { status: "succeeded", output: answer.text, truncated: answer.truncated };
    case "quiet":
      return { status: "quiet" };
    case "reported":
    case "limit":
      return { status: "failed", reason: answer.kind, error: answer.message };
    case "aborted":
      return verdictOfStop(signal);
    case "error": {
      const { failure, acted } = answer;
      const attempt = { job: run.job, failure, acted, attemptsMade: run.attempts.length + 1 };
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
