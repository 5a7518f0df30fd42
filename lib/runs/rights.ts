import { checkKindOf } from "@/lib/jobs/check";
import { refusalOfJob, timingOf } from "@/lib/jobs/job";
import type { JobRefusal } from "@/lib/policy/job-rules";
import type { StartedRun } from "./start";

/** Why the run may not go on, or null if it may. */
export function refusalOfRun(
  { job, configuration }: Pick<StartedRun, "job" | "configuration">,
  now: number,
  hasBegun: boolean,
): JobRefusal | null {
  const timing = timingOf(job, configuration.settings.timezone);
  const refusal = refusalOfJob({ ...job, timing, checkKind: checkKindOf(job) }, configuration, now);
  // Turning the plugin off stops new runs, and lets those that have begun finish.
  return refusal?.reason === "plugin-off" && hasBegun ? null : refusal;
}
