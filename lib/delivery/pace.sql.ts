import { createHash } from "node:crypto";
import type { Pace } from "@/lib/channels/kind";
import type { Sql } from "@/lib/db/database";

// A pace's row says when its bucket of sends is full again. All workers share it.

/** Keys hold tokens. */
function hashOf({ key }: Pace): string {
  return createHash("sha256").update(key).digest("base64url");
}

function headroomMs({ everyMs, burst }: Pace): number {
  return everyMs * (burst - 1);
}

/** Takes a turn and gives 0, or gives how long to wait before asking again. */
export async function takeTurn(sql: Sql, pace: Pace): Promise<number> {
  const [turn] = await sql<{ waitMs: number }>(
    `with taken as (
       insert into paces as p values ($1, now() + $2::float8 * interval '1 ms')
       on conflict (key) do update set "fullAt" = greatest(p."fullAt", now()) + $2::float8 * interval '1 ms'
         where p."fullAt" <= now() + $3::float8 * interval '1 ms'
       returning true)
     select greatest(1, ceil(coalesce(
       (select extract(epoch from "fullAt" - now()) * 1000 - $3::float8 from paces where key = $1), 1)))::int as "waitMs"
     where not exists (select from taken)`,
    [hashOf(pace), pace.everyMs, headroomMs(pace)],
  );
  return turn?.waitMs ?? 0;
}

/** A platform that asks one message to wait means every message to that chat. */
export async function holdTurns(sql: Sql, pace: Pace, waitMs: number): Promise<void> {
  await sql(
    `update paces set "fullAt" = greatest("fullAt", now() + $2::float8 * interval '1 ms') where key = $1`,
    [hashOf(pace), waitMs + headroomMs(pace)],
  );
}

export async function removeIdlePaces(sql: Sql): Promise<void> {
  await sql(`delete from paces where "fullAt" < now() - interval '1 h'`);
}
