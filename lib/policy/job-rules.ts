import { shortestGapMs, type Timing } from "@/lib/schedule";
import type { Actor } from "./actor";
import { lackInProject, type ProjectAccess } from "./project-rules";
import { lackOf, mayDeliverTo } from "./rights";

export interface JobRefusal {
  reason: "no-grant" | "not-allowed" | "plugin-off";
  message: string;
  field?: string;
}

export type CheckKind = "command" | "watch";

export interface JobUnderReview {
  timing: Timing;
  checkKind: CheckKind | null;
  ownerId: string;
  /** Null if it names none, and undefined if the one that it names is gone. */
  project: ProjectAccess | null | undefined;
  /** The channel that the job names as its destination, if that channel still exists. */
  channel: { ownerId: string; open: boolean } | undefined;
}

const TRIGGERS_AN_INTERVAL = 10;

/** Triggers come in bursts, so in place of a gap between runs a member's job has an allowance. */
export function refusalOfTrigger(
  owner: Actor | undefined,
  takenInInterval: number,
  { shortestIntervalMinutes }: { shortestIntervalMinutes: number },
): JobRefusal | null {
  if (takenInInterval < TRIGGERS_AN_INTERVAL || (owner && !lackOf(owner, "shortIntervals"))) return null;
  const message = `A member's job is triggered at most ${TRIGGERS_AN_INTERVAL} times in ${shortestIntervalMinutes} minutes.`;
  return { reason: "not-allowed", message };
}

/** The one judgement of what a job may do, made on saving it and again before each run. */
export function refusalOf(
  owner: Actor | undefined,
  job: JobUnderReview,
  limits: { shortestIntervalMinutes: number },
  now: number,
): JobRefusal | null {
  if (!owner) return { reason: "not-allowed", message: "The job's owner has no account." };

  const grant = lackOf(owner, "schedule");
  if (grant && owner.disabled) return { reason: "not-allowed", message: grant };
  if (grant && !owner.grants.includes("cronjob")) return { reason: "no-grant", message: grant };

  const cron = job.timing.schedule.form === "cron" && lackOf(owner, "cron");
  if (cron) return { reason: "not-allowed", message: cron, field: "schedule" };

  const minutes = limits.shortestIntervalMinutes;
  const short = lackOf(owner, "shortIntervals");
  if (short && (shortestGapMs(job.timing, now) ?? Infinity) < minutes * 60_000) {
    const message = `${short} A member's slots are at least ${minutes} minutes apart.`;
    return { reason: "not-allowed", message, field: "schedule" };
  }

  const outside = job.project !== null && lackInProject(owner, job.project, job.ownerId);
  if (outside) return { reason: "not-allowed", message: outside, field: "projectId" };

  const host = job.checkKind === "command" && job.project?.kind !== "managed" && lackOf(owner, "hostCheck");
  if (host) return { reason: "not-allowed", message: host, field: "check" };

  if (job.channel && !mayDeliverTo(owner, job.channel)) {
    const message = "The instance owner has not opened this channel to others.";
    return { reason: "not-allowed", message, field: "notifyChannelId" };
  }
  // Last, so that a caller who passes over it has still had every other rule applied.
  return grant ? { reason: "plugin-off", message: grant } : null;
}
