import type { Progress } from "@/lib/agent/progress";
import type { TranscriptEntry } from "@/lib/agent/transcript";
import type { ApprovalRequest } from "@/lib/approvals/request";
import type { Job, RunTrigger } from "@/lib/db/rows";
import type { CheckKind } from "@/lib/policy/job-rules";
import type { Recalled } from "@/lib/jobs/memory.sql";
import type { RunSettings } from "@/lib/settings/definitions";
import type { RunnerState } from "@/lib/tools/judge";
import type { CursorMove } from "@/lib/watches/cursor.sql";
import type { Refusal } from "@/lib/usage/caps";
import type { RunReason, RunStatus } from "./definitions";

/** A job and its route as a run keeps them. Editing or removing the job does not change it. */
export type JobCopy = Omit<Job, "scheduleSetAt" | "startsAt" | "endsAt" | "createdAt" | "updatedAt"> & {
  scheduleSetAt: string;
};

/** The run whose success triggered another. */
export interface Source {
  runId: string;
  jobId: string;
  jobName: string;
}

export interface Attempt {
  startedAt: number;
  finishedAt: number;
  error: string | null;
  /** The model that was asked. */
  model?: string;
  /** How many entries the transcript had by its end. */
  entries?: number;
  /** The next stage carries on from this one, with the model at this place in the run's list. It is no retry. */
  carriesOnWith?: number;
  /** If it read outside content, the hosts that it could still reach unasked. */
  knownHosts?: string[];
}

/** All that a run needs to carry on after an approval, or with another model. */
export interface Resumption {
  progress: Progress;
  runner?: RunnerState;
}

/** A queued run, as a worker finds it. */
export interface QueuedRun {
  id: string;
  job: JobCopy;
  trigger: RunTrigger;
  scheduledFor: Date;
  late: boolean;
  turn: number;
  activeMs: number;
  attempts: Attempt[];
  /** Null until its first stage has ended. */
  settings: RunSettings | null;
  /** What its trigger gave it. It counts as outside content. */
  input: string | null;
  source: Source | null;
  /** Set once its check has passed. */
  checkOutput: string | null;
  /** Set once a model has made a tool call and the run has gone on to another stage. */
  resumption: Resumption | null;
  /** By its earlier stages. */
  usedTokens: number;
  usedCost: number;
  memory: Recalled | null;
  nextRunAt: Date | null;
  lastSuccessAt: Date | null;
  lastOutput: string | null;
  /** The `knownHosts` of that success. Null unless its result came of outside content. */
  lastHosts: string[] | null;
}

export interface Verdict {
  status: RunStatus;
  reason?: RunReason;
  output?: string;
  truncated?: boolean;
  error?: string;
  /** The provider that was asked, and whether it refused for lack of credit. */
  provider?: { id: string; name: string; unpaid: boolean };
  /** The cap that stopped it. */
  spentCap?: Refusal;
}

/** What came of one stage. `queued` means that another follows: the model after a check, a fallback or a retry. */
export interface Outcome extends Verdict {
  retryAt?: Date;
  checkOutput?: string;
  /** What its watch saw. */
  cursor?: CursorMove;
  attempts?: Attempt[];
  transcript?: TranscriptEntry[];
  /** As JSON, with its texts masked. */
  resumption?: string;
  /** What a `waiting` run asks its owner. */
  approval?: ApprovalRequest;
  readOutside?: boolean;
  model?: string;
  inputTokens?: number;
  outputTokens?: number;
  cost?: number | null;
  /** Under a cap, each call records its own. */
  usageIsRecorded?: boolean;
  /** An earlier step of the stage has put the run among those that Usage counts. */
  runIsCounted?: boolean;
  /** In a dry run, all that the model was first sent. */
  prompt?: { role: "system" | "user" | "assistant"; text: string }[];
}

export type Stage = "local" | "model";

export function nextStage(run: { checkKind: CheckKind | null; hasPrompt: boolean }): Stage {
  return run.hasPrompt && !run.checkKind ? "model" : "local";
}
