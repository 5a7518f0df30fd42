import type { Sql } from "@/lib/db/database";

export async function lockSlots(sql: Sql, jobIds: string[]): Promise<void> {
  if (jobIds.length === 0) return;
  await sql(`select true from slots where "jobId" = any($1::uuid[]) order by "jobId" for update`, [jobIds]);
}

/** Each owner's earliest slot. It hops through the index from owner to owner, reading one entry for each. */
export function dueTimesByOwner(sql: Sql): Promise<{ ownerId: string; at: number }[]> {
  const earliest = (after: string): string =>
    `select "ownerId", "nextRunAt" from slots where "nextRunAt" is not null ${after} order by "ownerId", "nextRunAt" limit 1`;
  return sql(
    `with recursive hop as (
       (${earliest("")})
       union all
       select following.* from hop, lateral (${earliest(`and "ownerId" > hop."ownerId"`)}) following)
     select "ownerId", (extract(epoch from "nextRunAt") * 1000)::float8 as at from hop`,
  );
}

/** Locks up to `share` due jobs of each owner, passing over those that another tick or an edit holds. */
export async function claimDueSlots(
  sql: Sql,
  ownerIds: string[],
  share: number,
  now: number,
): Promise<string[]> {
  const claimed = await sql<{ jobId: string }>(
    `select due."jobId" from unnest($1::uuid[]) as owner(id), lateral (
       select "jobId" from slots where "ownerId" = owner.id and "nextRunAt" <= $3
       order by "nextRunAt" limit $2 for update skip locked) due`,
    [ownerIds, share, new Date(now)],
  );
  return claimed.map(({ jobId }) => jobId);
}

export interface SlotMove {
  jobId: string;
  next: number | null;
  /** The latest slot that now has its record. */
  last?: number;
  problem?: string;
  gridFrom?: number;
}

export async function moveSlots(sql: Sql, moves: SlotMove[]): Promise<void> {
  if (moves.length === 0) return;
  await sql(
    `update slots s set "nextRunAt" = to_timestamp(move.next / 1000), problem = move.problem,
       "lastSlot" = coalesce(to_timestamp(move.last / 1000), s."lastSlot"),
       "gridFrom" = coalesce(to_timestamp(move."gridFrom" / 1000), s."gridFrom")
     from json_to_recordset($1::json) as move("jobId" uuid, next float8, last float8, problem text, "gridFrom" float8)
     where s."jobId" = move."jobId"`,
    [JSON.stringify(moves)],
  );
}
