import type { ApprovalStatus } from "@/lib/approvals/definitions";
import type { DeliveryStatus } from "@/lib/delivery/definitions";
import type { RunReason, RunStatus } from "@/lib/runs/definitions";

// Instants are in milliseconds. Everything but `runs` and `toolCalls` is noted outside Belfry.

/** What a job was from `at` until its next edition. */
export interface Edition {
  at: number;
  schedule: string;
  enabled: boolean;
  message: string | null;
}

export interface JobStory {
  id: string;
  name: string;
  routed: boolean;
  editions: Edition[];
  /** The ids that Run now answered with. */
  manualRuns: string[];
  /** A removal's answer has no time, so only its bounds are known. */
  removed?: { after: number; before: number };
  corrupted?: boolean;
}

export interface RunRecord {
  id: string;
  jobId: string;
  trigger: "schedule" | "manual";
  status: RunStatus;
  reason: RunReason | null;
  slot: number;
  missedCount: number | null;
  missedUntil: number | null;
  started: boolean;
  workerId: string | null;
  output: string | null;
  checkOutput: string | null;
  /** Whether the job's conversation has a message for it. */
  posted: boolean;
  deliveries: { id: string; status: DeliveryStatus; unknownSends: number }[];
}

export interface ModelCall {
  jobName: string;
  /** As "09:30", which is all that a model is told of its slot. */
  minute: string;
  /** `overloaded` and `cut` give no output, and so may be retried. */
  answer: "result" | "tools" | "overloaded" | "cut" | "half" | "hang";
  /** No two calls have the same. */
  text: string;
}

export interface Arrival {
  id: string;
  runId: string;
  text: string;
  /** `half` is a 200 whose body breaks off. After `cut` and `hang` the sender cannot know that it arrived. */
  answer: "accepted" | "half" | "refused" | "cut" | "hang";
}

/** A request that a tool made. Its mark starts with `write` if it needed approval. */
export interface ToolHit {
  mark: string;
}

/** A tool call as its run's transcript has it. */
export interface ToolCallRecord extends ToolHit {
  state: string;
  approval: ApprovalStatus | null;
  runStatus: RunStatus;
}

export interface Evidence {
  jobs: JobStory[];
  runs: RunRecord[];
  modelCalls: ModelCall[];
  /** One for each time that a check's shell began. It prints its token, if it prints anything. */
  checkStarts: { jobName: string; token: string }[];
  arrivals: Arrival[];
  toolHits: ToolHit[];
  toolCalls: ToolCallRecord[];
  killedWorkerIds: string[];
}

export interface Violation {
  rule: string;
  detail: string;
}
