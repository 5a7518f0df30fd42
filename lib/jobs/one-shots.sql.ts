import type { Sql } from "@/lib/db/database";
import type { Job } from "@/lib/db/rows";
import { notify } from "@/lib/db/notices";
import type { CheckKind } from "@/lib/policy/job-rules";
import { CHECK_KIND } from "./check";
import type { TimedJob } from "./job";
import { lockSlots } from "./slots.sql";

/** Spares a job that was given a new time while its run was under way. The caller holds the slots' locks. */
export async function removeSpentOneShots(sql: Sql, jobIds: string[]): Promise<void> {
  if (jobIds.length === 0) return;
  await sql(
    `delete from jobs j using slots s
     where j.id = any($1::uuid[]) and s."jobId" = j.id and j."oneShot" and j."deleteAfter"
       and s."nextRunAt" is null and not s.held and s."lastSlot" >= j."scheduleSetAt"`,
    [jobIds],
  );
}

export async function holdOneShots(sql: Sql, jobIds: string[]): Promise<void> {
  if (jobIds.length === 0) return;
  await sql(`update slots set held = true where "jobId" = any($1::uuid[]) and "nextRunAt" is null`, [jobIds]);
}

export type HeldJob = TimedJob &
  Pick<Job, "id" | "ownerId" | "projectId" | "notifyChannelId"> & { checkKind: CheckKind | null };

export function heldOneShots(sql: Sql): Promise<HeldJob[]> {
  return sql(
    `select j.id, j."ownerId", j.schedule, j.timezone, j.hours, j."scheduleSetAt", j."notifyChannelId",
       j."projectId", ${CHECK_KIND} as "checkKind"
     from slots s join jobs j on j.id = s."jobId" where s.held and j.enabled`,
  );
}

/** The skipped run is the record of the first slot, so the late one takes the millisecond after it. */
export async function releaseOneShots(sql: Sql, jobIds: string[]): Promise<void> {
  if (jobIds.length === 0) return;
  await lockSlots(sql, jobIds);
  await sql(
    `update slots s set held = false, "nextRunAt" = "lastSlot" + interval '1 ms' from jobs j
     where s."jobId" = any($1::uuid[]) and s.held and j.id = s."jobId" and j.enabled`,
    [jobIds],
  );
  await notify(sql, "slotsChanged", "0");
}
