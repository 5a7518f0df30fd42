import type { Configuration } from "@/lib/configuration/configuration";
import { notify } from "@/lib/db/notices";
import type { Sql } from "@/lib/db/database";
import { boundedTimingOf } from "@/lib/jobs/bounds";
import { reboundPlan } from "@/lib/jobs/plan";
import { moveSlots } from "@/lib/jobs/slots.sql";
import { forEachBatch, moveTo } from "./replan";

/** Replans the jobs that use a holiday calendar. Slots already due are settled under its old dates. */
export async function replanForHolidays(
  sql: Sql,
  calendarId: string,
  before: Configuration,
  after: Configuration,
): Promise<void> {
  const users = await sql<{ id: string }>(
    `select id from jobs where "holidayCalendarId" = $1::uuid and enabled and not "oneShot" order by id`,
    [calendarId],
  );
  await forEachBatch(sql, users, before, (jobs, now) => {
    const moves = jobs.flatMap((job) => {
      try {
        return moveTo(job, reboundPlan(boundedTimingOf(job, after), job, now));
      } catch {
        // The tick sets aside a job that cannot be read, and tells its owner.
        return [];
      }
    });
    return moveSlots(sql, moves);
  });
  await notify(sql, "slotsChanged", "0");
}
