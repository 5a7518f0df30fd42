import type { Sql } from "@/lib/db/database";
import type { WatchingJob } from "./password";

// A cursor has two parts. `seen` is what the last look found, and moves with every look. `untold` holds the changes
// that those looks found, and one leaves it only when a run that was given it succeeds or is quiet. So a change
// outlasts a failed run even if the page has changed back by the next, or the item has left its feed.

export interface Cursor {
  /** JSON, in a shape that is the kind's own. */
  seen: string;
  untold: string[];
}

export interface CursorMove extends Cursor {
  /** How many of `untold` the run was given. */
  given: number;
}

export async function readCursor(sql: Sql, { id, ownerId, watch }: WatchingJob): Promise<Cursor | undefined> {
  const [cursor] = await sql<Cursor>(
    `select seen, untold from watch_cursors where "jobId" = $1 and "ownerId" = $2 and watch = $3::jsonb`,
    [id, ownerId, JSON.stringify(watch)],
  );
  return cursor;
}

/** Stores nothing for a job that has been removed, handed over or pointed elsewhere while its run looked. */
export async function recordLook(sql: Sql, job: WatchingJob, runId: string, move: CursorMove): Promise<void> {
  await sql(
    `insert into watch_cursors ("jobId", "ownerId", watch, seen, untold, "runId", given)
     select id, "ownerId", watch, $4, $5, $6, $7 from jobs where id = $1 and "ownerId" = $2 and watch = $3::jsonb
     on conflict ("jobId") do update set ("ownerId", watch, seen, untold, "runId", given) =
       (excluded."ownerId", excluded.watch, $4, $5, $6, $7)`,
    [job.id, job.ownerId, JSON.stringify(job.watch), move.seen, move.untold, runId, move.given],
  );
}

/** Belongs in the transaction that stores these runs' results. */
export async function markAsTold(sql: Sql, runs: { id: string; job: { id: string } }[]): Promise<void> {
  if (runs.length === 0) return;
  await sql(
    `update watch_cursors set untold = untold[given + 1:], given = 0
     where "jobId" = any($1::uuid[]) and "runId" = any($2::uuid[]) and given > 0`,
    [runs.map(({ job }) => job.id), runs.map(({ id }) => id)],
  );
}

export async function resetCursor(sql: Sql, jobId: string): Promise<void> {
  await sql(`delete from watch_cursors where "jobId" = $1`, [jobId]);
}
