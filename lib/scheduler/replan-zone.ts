import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { boundedTimingOf, type CoursedJob } from "@/lib/jobs/bounds";
import { reboundPlan, refittedPlan } from "@/lib/jobs/plan";
import { moveSlots, type SlotMove } from "@/lib/jobs/slots.sql";
import { pinToZone } from "@/lib/jobs/zones.sql";
import { firstSlot } from "@/lib/schedule";
import { forEachBatch, moveTo } from "./replan";

/**
 * Replans the jobs that follow the instance's zone. Slots already due are settled under the old zone. A job
 * with no slot to come in the new zone, such as a one-shot whose time has passed there, keeps the old one.
 */
export async function replanForZone(sql: Sql, before: Configuration, zone: string): Promise<void> {
  const after = { ...before, settings: { ...before.settings, timezone: zone } };
  const followers = await sql<{ id: string }>(
    `select id from jobs where timezone is null and (enabled or "oneShot") order by id`,
  );
  await forEachBatch(sql, followers, before, async (jobs, now) => {
    const moves: SlotMove[] = [];
    const staying: string[] = [];
    for (const job of jobs) {
      const move = moveInto(after, before, job, now);
      if (move === "no-slot") staying.push(job.id);
      else if (move) moves.push(move);
    }
    await moveSlots(sql, moves);
    await pinToZone(sql, staying, before.settings.timezone);
  });
}

function moveInto(
  after: Configuration,
  before: Configuration,
  job: CoursedJob,
  now: number,
): SlotMove | "no-slot" | null {
  try {
    const timing = boundedTimingOf(job, after);
    if (timing.schedule.form === "one-shot") {
      const spent = job.lastSlot !== null && job.lastSlot >= new Date(job.scheduleSetAt);
      if (spent || firstSlot(timing, now) === firstSlot(boundedTimingOf(job, before), now)) return null;
    } else if (!job.nextRunAt) return null;
    // A duration is the same in every zone, though the dates that it skips are not.
    const keepsGrid = timing.schedule.form === "interval" && timing.hours === null;
    if (keepsGrid && !timing.bounds) return null;
    const plan = keepsGrid ? reboundPlan(timing, job, now) : refittedPlan(timing, job, now);
    if (!plan.nextRunAt || plan.nextRunAt.getTime() < now) return "no-slot";
    return job.nextRunAt && moveTo(job, plan);
  } catch {
    return "no-slot";
  }
}
