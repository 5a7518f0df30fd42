import { invalid } from "@/lib/base/problem";
import type { Job } from "@/lib/db/rows";
import { checkBounds, firstSlot, formatInstant, type Timing } from "@/lib/schedule";
import { refuseBadSource } from "./after.sql";
import { hasTrigger } from "./job";
import type { Saving } from "./save";

/** Refuses bounds and triggers that cannot work. What was stored already is let be, so that it can be edited. */
export async function refuseBadTiming(
  { tables, configuration, now }: Saving,
  job: Job,
  timing: Timing,
  stored: Job | null,
): Promise<void> {
  const keepsOwner = job.ownerId === stored?.ownerId;
  const wasStartable = !stored || (keepsOwner && (stored.schedule !== null || hasTrigger(stored)));
  if (job.schedule === null && !hasTrigger(job) && wasStartable) {
    throw invalid("schedule", "A job needs a schedule, or a trigger: another job to follow, or a webhook.");
  }
  if (job.oneShot && hasTrigger(job)) {
    const field = job.webhook ? "webhook" : "after";
    throw invalid(field, "A one-shot runs only at its time. Leave out its schedule, or make it repeat.");
  }
  if (job.holidayCalendarId !== null && !configuration.holidays.has(job.holidayCalendarId)) {
    throw invalid("holidayCalendarId", "There is no such holiday calendar.");
  }
  checkBounds(timing, job.jitterSeconds, now);

  const end = job.endsAt?.getTime();
  if (job.enabled && end !== undefined && end < now && end !== stored?.endsAt?.getTime()) {
    const [then, today] = [end, now].map((instant) => formatInstant(instant, timing.timezone));
    throw invalid("endsAt", `${then} is in the past: it is now ${today} in ${timing.timezone}.`);
  }
  if (!stored && job.enabled && !hasTrigger(job) && timing.bounds && firstSlot(timing, now) === null) {
    throw invalid("endsAt", "The bounds leave no slot, so the job would never run. Choose a later end.");
  }
  if (job.after !== null && (job.after !== stored?.after || !keepsOwner)) {
    await refuseBadSource(tables.sql, { ...job, after: job.after }, { isNew: !stored });
  }
}
