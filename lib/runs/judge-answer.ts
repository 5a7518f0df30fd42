import type { PromptOutcome } from "@/lib/agent/scheduled-prompt";
import { retryTime } from "./retry";
import type { Attempt, Outcome } from "./run";
import type { StartedRun } from "./start";
import { verdictOfStop } from "./stop";

/** What a model's answer makes of its run: an end, a wait, a fallback or a retry. Pure. */
export function judgeAnswer(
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
      return { status: "waiting", carriesOnWith: run.modelPlace };
    case "aborted":
      return verdictOfStop(signal);
    case "error": {
      const { failure, acted } = answer;
      // Through the queue, so that the next model's provider has its places counted too.
      if (run.hasFallback)
        return { status: "queued", error: failure.message, carriesOnWith: run.modelPlace + 1 };
      const attemptsMade = run.attempts.filter(({ carriesOnWith }) => carriesOnWith === undefined).length + 1;
      const attempt = { job: run.job, failure, acted, attemptsMade };
      const at = retryTime(
        { ...attempt, nextSlot: run.nextRunAt?.getTime() ?? null },
        run.configuration.settings,
        now,
      );
      if (at === null || run.dry) return { status: "failed", reason: "model", error: failure.message };
      return { status: "queued", retryAt: new Date(at), error: failure.message };
    }
  }
}
