import type { SendOutcome } from "@/lib/channels/kind";
import type { DeliveryStatus } from "./definitions";

const FIRST_WAIT_MS = 5_000;
const LONGEST_WAIT_MS = 15 * 60_000;
const LONGEST_ASKED_WAIT_MS = 24 * 60 * 60_000;

/** About three days of trying. */
const MOST_FAILURES = 300;

export interface SendCounts {
  failures: number;
  unknownSends: number;
  partsSent: number;
  /** The last part that was sent with no answer. */
  doubtedPart: number | null;
}

/** How far one try came, and what ended it. `deferred`: its turn has not come, which is no failure. */
export interface Attempt {
  outcome: SendOutcome | { kind: "deferred"; waitMs: number };
  partsSent: number;
  parts?: number;
}

export interface DeliveryState extends SendCounts {
  status: DeliveryStatus;
  parts?: number;
  error: string | null;
  nextAttemptAt: Date;
}

/** How long the receiver wants to be left alone, if at all. */
export function askedWaitMs(outcome: SendOutcome): number {
  return Math.min((outcome.kind === "temporary" && outcome.retryAfterMs) || 0, LONGEST_ASKED_WAIT_MS);
}

export function stateAfterSend(
  before: SendCounts,
  { outcome, partsSent, parts }: Attempt,
  now: number,
): DeliveryState {
  const { failures, unknownSends, doubtedPart } = before;
  const state = { failures, unknownSends, doubtedPart, partsSent, parts, error: null };
  if (outcome.kind === "sent") return { ...state, status: "delivered", nextAttemptAt: new Date(now) };
  if (outcome.kind === "deferred") {
    return { ...state, status: "pending", nextAttemptAt: new Date(now + outcome.waitMs) };
  }
  const waitMs = Math.max(askedWaitMs(outcome), Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS));
  const givesUp = outcome.kind === "permanent" || failures + 1 >= MOST_FAILURES;
  const failed: DeliveryState = {
    ...state,
    status: givesUp ? "parked" : "pending",
    failures: failures + 1,
    error: outcome.error,
    nextAttemptAt: new Date(now + waitMs),
  };
  if (outcome.kind !== "unknown") return failed;
  // A part with no answer may have arrived, so it is repeated only once.
  const status = doubtedPart === partsSent ? "unknown" : failed.status;
  return { ...failed, status, unknownSends: unknownSends + 1, doubtedPart: partsSent };
}
