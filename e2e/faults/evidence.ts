import type { ApprovalStatus } from "@/lib/approvals/definitions";
import type { DeliveryStatus } from "@/lib/delivery/definitions";
import type { RunReason, RunStatus } from "@/lib/runs/definitions";

// Instants are in milliseconds. `runs`, `toolCalls`, `wakeUpCalls` and `spending` come from Belfry's tables,
// and the rest is noted outside it.

/** What a job was from `at` until its next edition. */
export interface Edition {
  at: number;
  schedule: string | null;
  enabled: boolean;
  message: string | null;
}

export interface JobStory {
  id: string;
  name: string;
  routed: boolean;
  /** The job that it follows. */
  leaderId?: string;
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
  jobName: string;
  trigger: "schedule" | "manual" | "after" | "webhook";
  /** The run whose success triggered it, or the body of the call that did. */
  cause: string | null;
  status: RunStatus;
  reason: RunReason | null;
  slot: number;
  missedCount: number | null;
  missedUntil: number | null;
  started: boolean;
  workerId: string | null;
  output: string | null;
  checkOutput: string | null;
  /** The number of the newest item in its watch's baseline, if it set that. */
  baseline: number | null;
  /** The numbers of the items that its watch gave it. */
  items: number[];
  tokens: number;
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
  /** What its answer reports, if it gives one. */
  tokens: number;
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
  runTokens: number;
}

/** A call to a job's webhook, made again under the same key until it was answered. */
export interface HookCall {
  body: string;
  /** Of each answer that said it was taken. */
  runIds: string[];
}

/** A run's call that sets a wake-up, whose name no other has. */
export interface WakeUpCall {
  name: string;
  state: string;
}

/** The tokens under a cap, at a moment when it was about to be raised or the trial was over. */
export interface CapReading {
  cap: number;
  /** By the model's own log. */
  served: number;
}

/** What Usage holds at the end. */
export interface Spending {
  cappedTokens: number;
  uncappedTokens: number;
  reservations: number;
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
  hookCalls: HookCall[];
  wakeUpCalls: WakeUpCall[];
  capReadings: CapReading[];
  spending: Spending;
  killedWorkerIds: string[];
}

export interface Violation {
  rule: string;
  detail: string;
}
