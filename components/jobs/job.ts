import type { Inputs, Outputs } from "@/components/api/client";
import type { Tone } from "@/components/ui/tone";
import type { JobStatus } from "@/lib/jobs/definitions";

export type Job = Outputs["jobs"]["get"];
export type SavedJob = Outputs["jobs"]["create"];
export type JobInput = Inputs["jobs"]["create"];

export const JOB_STATUS_WORDING: Record<JobStatus, { label: string; tone: Tone }> = {
  active: { label: "Active", tone: "success" },
  paused: { label: "Paused", tone: "neutral" },
  finished: { label: "Finished", tone: "neutral" },
  held: { label: "Held", tone: "warning" },
  broken: { label: "Broken", tone: "danger" },
};

export const MODE_LABELS: Record<Job["mode"], string> = {
  fresh: "Start fresh, with the last result",
  continue: "Continue the job's conversation",
};

export const RETRY_LABELS: Record<Job["retry"], string> = {
  quick: "Quick: seconds apart",
  backoff: "Backoff: 30 s, up to an hour",
};

export function actionOf(
  job: Pick<Job, "skill" | "slash" | "message">,
): "prompt" | "message" | "skill" | "slash" {
  return job.skill ? "skill" : job.slash ? "slash" : job.message === null ? "prompt" : "message";
}

export const ACTION_NOUNS = { prompt: "Prompt", message: "Message", skill: "Skill", slash: "Command" };

export function asksModel(action: ReturnType<typeof actionOf>): boolean {
  return action === "prompt" || action === "skill";
}

/** What the job does, as its owner wrote it. */
export function taskOf(job: Pick<Job, "prompt" | "message" | "skill" | "params" | "slash">): string {
  return [job.prompt, job.message, job.skill, job.params, job.slash].filter(Boolean).join("\n");
}

export function ownerOf(job: Job): string {
  return job.owner?.name ?? "The instance";
}

/** Only what a person can set, as the server refuses any other field. */
export function inputOf(job: Job): JobInput {
  const { name, schedule, timezone, hours, scope, prompt, message, check, model, mode } = job;
  const { notifyChannelId, plain, enabled, retry, deleteAfter, timeoutSeconds } = job;
  const { skill, params, slash, agent, projectId } = job;
  const { startsAt, endsAt, maxRuns, skipDates, holidayCalendarId, jitterSeconds } = job;
  const { catchUp, pauseAfterFailures, after, webhook } = job;
  return {
    ...{ skill, params, slash, agent, projectId },
    ...{ startsAt, endsAt, maxRuns, skipDates, holidayCalendarId, jitterSeconds },
    ...{ catchUp, pauseAfterFailures, after, webhook },
    budget: job.budget,
    watch: job.watch,
    ...{ name, schedule, timezone, hours, scope, prompt, message, check, model, mode },
    ...{ notifyChannelId, plain, enabled, retry, deleteAfter, timeoutSeconds },
  };
}
