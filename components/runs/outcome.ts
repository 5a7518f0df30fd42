import {
  Ban,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleX,
  Hourglass,
  LoaderCircle,
  Moon,
  SkipForward,
  Unplug,
  type LucideIcon,
} from "lucide-react";
import type { Tone } from "@/components/ui/tone";
import type { RunReason, RunStatus } from "@/lib/runs/definitions";

interface Wording {
  label: string;
  meaning: string;
}

export const STATUSES: Record<RunStatus, Wording & { tone: Tone; icon: LucideIcon }> = {
  queued: { label: "Queued", tone: "info", icon: CircleDashed, meaning: "It is waiting for a worker." },
  running: { label: "Running", tone: "info", icon: LoaderCircle, meaning: "A worker is on it now." },
  waiting: {
    label: "Waiting",
    tone: "warning",
    icon: CirclePause,
    meaning: "It is waiting for an approval.",
  },
  succeeded: { label: "Succeeded", tone: "success", icon: CircleCheck, meaning: "It ran and has a result." },
  quiet: {
    label: "Quiet",
    tone: "neutral",
    icon: Moon,
    meaning: "The model had nothing to report, so nothing was sent.",
  },
  skipped: {
    label: "Skipped",
    tone: "neutral",
    icon: SkipForward,
    meaning: "The slot passed without the job acting.",
  },
  failed: { label: "Failed", tone: "danger", icon: CircleX, meaning: "It ended without a result." },
  expired: {
    label: "Expired",
    tone: "warning",
    icon: Hourglass,
    meaning: "An approval was not answered in time.",
  },
  interrupted: {
    label: "Interrupted",
    tone: "warning",
    icon: Unplug,
    meaning: "Its worker stopped after it began. It is not run again, so that no work is repeated.",
  },
  cancelled: { label: "Cancelled", tone: "neutral", icon: Ban, meaning: "A person stopped it." },
};

export const REASONS: Record<RunReason, Wording> = {
  "nothing-new": { label: "Nothing new", meaning: "The check or watch found no work." },
  overlap: { label: "Overlap", meaning: "The run before it had not finished." },
  missed: { label: "Missed", meaning: "No worker was running when it was due." },
  excluded: { label: "Left out", meaning: "The job was told to skip it, or its bounds leave that time out." },
  "no-grant": { label: "No grant", meaning: "Its owner lacks the grant to schedule jobs." },
  "not-allowed": { label: "Not allowed", meaning: "The job needs a right that its owner lacks." },
  "plugin-off": { label: "Plugin off", meaning: "A plugin that it needs is turned off." },
  budget: { label: "Budget", meaning: "Its budget is spent." },
  "no-credit": {
    label: "No credit",
    meaning: "Its provider refuses for lack of credit, so it was not asked.",
  },
  check: { label: "Check failed", meaning: "The check or watch ended with an error or took too long." },
  model: { label: "Model error", meaning: "The model could not be reached, or gave no usable answer." },
  timeout: { label: "Timed out", meaning: "It ran past the job's timeout and was stopped." },
  limit: { label: "Limit reached", meaning: "It reached a limit on what one run may use." },
  reported: { label: "Reported", meaning: "The model said that it could not do the task." },
  invalid: {
    label: "Invalid job",
    meaning: "The job cannot be read, or something that it needs is gone. Edit it to mend it.",
  },
};

export interface Outcome {
  status: RunStatus;
  reason: RunReason | null;
}

export function nameOutcome({ status, reason }: Outcome): string {
  return STATUSES[status].label + (reason ? `: ${REASONS[reason].label.toLowerCase()}` : "");
}
