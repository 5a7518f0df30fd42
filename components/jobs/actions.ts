import { Copy, Pause, Play, SkipForward, Undo2, Zap, type LucideIcon } from "lucide-react";
import type { Me } from "@/components/account/me";
import { client } from "@/components/api/client";
import { isUnfinished } from "@/components/runs/run";
import { LIMITS } from "@/lib/base/limits";
import { inputOf, type Job } from "./job";

export interface JobAction {
  label: string;
  icon: LucideIcon;
  /** The start of the toast that confirms it. */
  done: string;
  /** Whether it is offered at all. */
  fits: (job: Job) => boolean;
  /** Why it is offered but disabled. */
  obstacle?: (job: Job, me: Me) => string | undefined;
  act: (job: Job) => Promise<unknown>;
}

const COPY_SUFFIX = " (copy)";

/** Why this person may not change, run or delete the job. */
export function lackOfControl(job: Pick<Job, "scope">, me: Me): string | undefined {
  return (job.scope === "instance" && me.lacks.instanceJobs) || undefined;
}

export const RUN_NOW: JobAction = {
  label: "Run now",
  icon: Zap,
  done: "Started",
  fits: () => true,
  obstacle(job, me) {
    if (job.oneShot) return "A one-shot runs only at its time.";
    return job.recentRuns.some(isUnfinished) ? "It is already running." : lackOfControl(job, me);
  },
  act: ({ id }) => client.jobs.run({ id }),
};

export const UNDO_SKIP: JobAction = {
  label: "Undo the skip",
  icon: Undo2,
  done: "Undid the skip of",
  fits: (job) => job.skippedSlot !== null,
  obstacle: lackOfControl,
  act: ({ id }) => client.jobs.update({ id, skipNext: false }),
};

/** Offered for one job at a time. */
const SKIP_ACTIONS: JobAction[] = [
  {
    label: "Skip next slot",
    icon: SkipForward,
    done: "Will skip the next slot of",
    fits: (job) => !job.oneShot && job.nextRunAt !== null && job.skippedSlot === null,
    obstacle: lackOfControl,
    act: ({ id }) => client.jobs.update({ id, skipNext: true }),
  },
  UNDO_SKIP,
];

export const JOB_ACTIONS: JobAction[] = [
  RUN_NOW,
  {
    label: "Pause",
    icon: Pause,
    done: "Paused",
    fits: (job) => job.enabled && job.status !== "finished",
    act: ({ id }) => client.jobs.update({ id, enabled: false }),
  },
  {
    label: "Resume",
    icon: Play,
    done: "Resumed",
    fits: (job) => !job.enabled,
    act: ({ id }) => client.jobs.update({ id, enabled: true }),
  },
  {
    label: "Duplicate",
    icon: Copy,
    done: "Made a paused copy of",
    fits: () => true,
    obstacle: lackOfControl,
    act(job) {
      const name = job.name.slice(0, LIMITS.nameChars - COPY_SUFFIX.length) + COPY_SUFFIX;
      return client.jobs.create({ ...inputOf(job), name, enabled: false });
    },
  },
];

export function actionsFor(job: Job): JobAction[] {
  return [...JOB_ACTIONS, ...SKIP_ACTIONS].filter(({ fits }) => fits(job));
}
