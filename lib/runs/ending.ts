import type { NewAlert } from "@/lib/alerts/alerts.sql";
import { EXPIRIES_BEFORE_ADVICE } from "@/lib/approvals/definitions";
import { excerpt } from "@/lib/base/text";
import type { NewMessage } from "@/lib/conversations/messages.sql";
import { formatInstant } from "@/lib/schedule";
import type { JobCopy, QueuedRun, Verdict } from "./run";

export type RoutedJob = Pick<
  JobCopy,
  | "id"
  | "ownerId"
  | "name"
  | "timezone"
  | "oneShot"
  | "plain"
  | "conversationId"
  | "routeChannelId"
  | "sharesConversation"
> &
  Partial<
    Pick<JobCopy, "prompt" | "message" | "skill" | "slash" | "maxRuns" | "pauseAfterFailures"> & {
      shortMessage: string | null;
    }
  >;

/** A run that has just finished, with all that is needed to tell people of it. */
export interface Ending extends Verdict {
  id: string;
  job: RoutedJob;
  slot: number;
  trigger?: QueuedRun["trigger"];
  late?: boolean;
  /** The tool that an expired run asked for, if the runs before it expired too. */
  unanswered?: string;
}

const QUOTED_CHARS = 2000;

/** What the job's route is sent, if anything. */
export function messageFor(ending: Ending, instanceZone: string): Pick<NewMessage, "kind" | "text"> | null {
  const { job, output, status, reason } = ending;
  if (output !== undefined) {
    const due = job.oneShot && ending.late && formatInstant(ending.slot, job.timezone ?? instanceZone);
    const late = due ? `(This is late: it was due ${due}.)\n\n` : "";
    const cut = ending.truncated ? "\n\n(The reply was cut off at the model's token limit.)" : "";
    return { kind: "result", text: late + output + cut };
  }
  if (reason === "budget" && job.oneShot)
    return { kind: "failure", text: `This run was skipped. ${explain(ending)}` };
  // A recurring check can fail every few seconds, so it is left to its streak's one alert.
  if (status !== "failed" || (!job.oneShot && (reason === "check" || reason === "invalid"))) return null;
  return { kind: "failure", text: `This run failed. ${explain(ending)}` };
}

/** How much of the start of a result is the job's own message, and not what its check printed. */
export function fixedCharsOf({ job, output }: Ending, text: string): number {
  const fixed = job.message ?? job.shortMessage;
  return fixed && output?.startsWith(fixed) ? text.indexOf(output) + fixed.length : 0;
}

export function alertFor(ending: Ending): NewAlert | null {
  const { job, status, reason } = ending;
  if (reason === "no-credit") return alertFor({ ...ending, status: "failed", reason: "model" });
  const isTrouble = status === "failed" || status === "interrupted" || status === "expired";
  const kind = isTrouble ? status : reason === "missed" || reason === "budget" ? reason : null;
  if (!kind) return null;
  const { provider } = ending;
  const about = { ownerId: job.ownerId, kind, runId: ending.id } as const;
  // Every job on that provider fails alike, so they share one streak.
  if (provider?.unpaid) {
    const title = `The provider “${provider.name}” refuses for lack of credit`;
    return { ...about, subjectId: provider.id, title, body: ending.error ?? "", open: true };
  }
  const { unanswered: tool } = ending;
  if (tool) {
    const title = `“${job.name}” keeps asking to use ${tool}`;
    const body = `Its last ${EXPIRIES_BEFORE_ADVICE} runs expired with no answer. Open the run to allow ${tool} for this job, or edit the prompt so that it does without.`;
    return { ...about, kind: "unanswered", subjectId: job.id, title, body, open: true };
  }
  const happened = {
    failed: "failed",
    interrupted: "was interrupted",
    expired: "expired while it waited for approval",
    missed: "missed its time",
    budget: "was stopped by a budget",
  }[kind];
  return {
    ...about,
    subjectId: job.id,
    title: `“${job.name}” ${happened}`,
    body: explain(ending),
    open: !job.oneShot,
  };
}

export function wentWell({ status, reason }: Verdict): boolean {
  return status === "succeeded" || status === "quiet" || reason === "nothing-new";
}

/** A one-shot is gone after its run, so its notice is all that is left of what it was for. */
function explain({ job, error = "" }: Ending): string {
  const task = job.oneShot && [job.skill, job.prompt, job.message, job.slash].filter(Boolean).join("\n");
  if (!task) return error;
  return `${error}\n\nIt will not run again. Its task was:\n\n${excerpt(task, QUOTED_CHARS).replace(/^/gm, "> ")}`;
}
