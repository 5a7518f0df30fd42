import type { Outputs } from "@/components/api/client";
import { countOf } from "@/components/ui/count";
import { UNFINISHED_STATUSES, type RunStatus } from "@/lib/runs/definitions";
import { REASONS, STATUSES } from "./outcome";

export type Run = Outputs["runs"]["get"];
export type RunSummary = Outputs["runs"]["list"]["items"][number];

export function isUnfinished({ status }: { status: RunStatus }): boolean {
  return UNFINISHED_STATUSES.some((unfinished) => unfinished === status);
}

/** One sentence on why the run stands as it does. */
export function explainRun(run: RunSummary): string {
  if (run.status === "queued" && run.retryAt) {
    return run.error
      ? "An attempt failed, and it is waiting to try again."
      : "It is waiting for its turn in the conversation.";
  }
  if (run.status === "queued" && run.awaitsProvider)
    return "Its provider is taking as many calls as it allows.";
  // A watch's first run says that it set the baseline.
  if (run.reason === "nothing-new" && run.error) return run.error;
  if (run.missedCount) return `No worker was running, so ${countOf(run.missedCount, "slot")} passed.`;
  if (run.reason === "excluded" && run.error) return run.error;
  return run.reason ? REASONS[run.reason].meaning : STATUSES[run.status].meaning;
}

function elapsedMs({ startedAt, finishedAt }: RunSummary): number | null {
  return startedAt && finishedAt && finishedAt.getTime() - startedAt.getTime();
}

/** How long it worked. Null until the run has both started and finished. */
export function runTimeMs(run: RunSummary): number | null {
  const elapsed = elapsedMs(run);
  // A short fixed message and an interrupted run have no timed stage.
  return elapsed === null ? null : run.activeMs || elapsed;
}

/** What a finished run spent between its stages: on approvals, retries and free workers. */
export function waitedMs(run: RunSummary): number {
  return (elapsedMs(run) ?? 0) - (runTimeMs(run) ?? 0);
}
