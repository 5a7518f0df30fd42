import type { Job } from "@/lib/db/rows";
import { parseSchedule } from "@/lib/schedule";
import type { PlannedJob } from "./job";

const TIMING_FIELDS = ["schedule", "timezone", "hours", "enabled"];

/** Whether the schedule counts from this edit, which for a one-shot decides the instant that it means. */
export function setsScheduleAnew(stored: PlannedJob, job: Job, change: Record<string, unknown>): boolean {
  if (job.schedule !== stored.schedule) return true;
  if (!job.oneShot || job.schedule === null) return false;
  // Its slot was used up by setting it aside, so mending it must give it another.
  if (stored.problem !== null) return true;

  const rezoned = job.timezone !== stored.timezone;
  // A form sends every field back, and that must not restart "in 10m". Sent by itself, it is meant to.
  const resent =
    change.schedule !== undefined &&
    Object.keys(change).every((key) => TIMING_FIELDS.includes(key) || change[key] === undefined);
  if (!rezoned && !resent) return false;

  const schedule = parseSchedule(job.schedule);
  if (schedule.form !== "one-shot") return false;
  if (schedule.kind === "delay") return resent;
  // Read as of its first saving, a local time in another zone could lie in the past and fire at once.
  const moves = rezoned && (stored.lastSlot === null || stored.lastSlot < stored.scheduleSetAt);
  return schedule.kind === "time" ? resent || moves : moves && schedule.offsetMinutes === null;
}
