import type { Configuration } from "@/lib/configuration/configuration";
import { boundedTimingOf, runsLeftOf } from "@/lib/jobs/bounds";
import { checkKindOf } from "@/lib/jobs/check";
import { refusalOfJob } from "@/lib/jobs/job";
import { refusalOfTrigger } from "@/lib/policy/job-rules";
import { exclusionAt } from "@/lib/schedule";
import type { RunReason } from "../definitions";
import type { Arrival, TriggeredJob } from "./arrivals.sql";

export const MOST_WAITING = 20;

export interface Skip {
  reason: RunReason;
  error: string;
  /** The same trigger could be taken later. */
  passing?: boolean;
}

/** Why the job takes no such trigger at all, and drops those that wait. */
export function whyClosed(job: TriggeredJob, { trigger }: Arrival): string | null {
  if (!job.enabled || job.problem !== null) return "The job is paused.";
  if (runsLeftOf(job) === 0) return "The job has had all its runs.";
  return trigger === "webhook" && !job.webhook ? "The job's webhook was turned off." : null;
}

/** Why a trigger that has just come is recorded as skipped, or null if it is taken. Pure. */
export function judgeArrival(job: TriggeredJob, configuration: Configuration, now: number): Skip | null {
  const broken = brokenRule(job, configuration, now);
  if (broken) return broken;
  const tooMany = refusalOfTrigger(
    configuration.owners.get(job.ownerId),
    job.takenLately,
    configuration.settings,
  );
  if (tooMany) return { reason: tooMany.reason, error: tooMany.message, passing: true };
  if (job.waiting.length < MOST_WAITING) return null;
  const error = `The job was running, and ${MOST_WAITING} earlier triggers were waiting for it.`;
  return { reason: "overlap", error, passing: true };
}

function brokenRule(job: TriggeredJob, configuration: Configuration, now: number): Skip | null {
  try {
    const timing = boundedTimingOf(job, configuration);
    const refusal = refusalOfJob({ ...job, checkKind: checkKindOf(job), timing }, configuration, now);
    if (refusal) return { reason: refusal.reason, error: refusal.message };
    const exclusion = exclusionAt(timing, now);
    return exclusion ? { reason: "excluded", error: `The trigger came ${exclusion}.` } : null;
  } catch {
    // A job that cannot be read must not undo the run before it. Its own run fails, and tells its owner.
    return null;
  }
}
