import type { Sql } from "@/lib/db/database";
import type { PlannedJob } from "./job";

/** A job that a file of definitions can hold. */
export interface DefinedJob extends PlannedJob {
  /** Its key from a file, or its id if another job has its name. */
  key: string | null;
  /** The key or name of the job that it follows. */
  afterLabel: string | null;
}

function keyOf(job: string): string {
  return `coalesce((select "fileKey" from job_keys where "jobId" = ${job}.id), (
    select ${job}.id::text from jobs twin
    where twin."ownerId" = ${job}."ownerId" and lower(twin.name) = lower(${job}.name) and twin.id <> ${job}.id limit 1))`;
}

// A wake-up belongs to its conversation, which a file does not have.
const DEFINED = `
  select s.*, j.*, ${keyOf("j")} as key,
    (select coalesce(${keyOf("source")}, source.name) from jobs source where source.id = j.after) as "afterLabel"
  from jobs j join slots s on s."jobId" = j.id
  where j."ownerId" = any($1::uuid[]) and not (j."oneShot" and j."sharesConversation")`;

/** Oldest first, so that a new job adds to the end of a file. A one-shot that has had its slot is left out. */
export function definedJobsAfter(
  sql: Sql,
  ownerIds: string[],
  afterId: string,
  limit: number,
): Promise<DefinedJob[]> {
  return sql(
    `${DEFINED} and j.id > $2::uuid and not (j."oneShot" and coalesce(s."lastSlot" >= j."scheduleSetAt", false))
     order by j.id limit $3`,
    [ownerIds, afterId, limit],
  );
}

export function definedJobsAmong(
  sql: Sql,
  ownerIds: string[],
  ids: string[],
  names: string[],
): Promise<DefinedJob[]> {
  return sql(
    `${DEFINED} and j.id in (select unnest($2::uuid[]) union
       select id from jobs where "ownerId" = any($1::uuid[]) and name in (select unnest($3::text[])))`,
    [ownerIds, ids, names],
  );
}
