import { invalid } from "@/lib/base/problem";
import { timingOf } from "@/lib/jobs/job";
import type { Saving } from "@/lib/jobs/save";
import { parseSchedule } from "@/lib/schedule";
import { isDated, type Definition } from "./definition";

/** A one-shot removes itself after its run, and the next apply must not make it again. */
export function hasPassed(
  { schedule, timezone = null }: Definition,
  { configuration, now }: Saving,
): boolean {
  if (!schedule || parseSchedule(schedule).form !== "one-shot") return false;
  if (!isDated(schedule)) {
    throw invalid(
      "schedule",
      `“${schedule}” would mean another time at each apply. Give a date, as in “at 2027-06-14T16:00”.`,
    );
  }
  const { plan } = timingOf(
    { schedule, timezone, hours: null, scheduleSetAt: 0 },
    configuration.settings.timezone,
  );
  return plan.kind === "once" && plan.at <= now;
}
