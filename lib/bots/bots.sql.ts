import type { Sql } from "@/lib/db/database";
import { notify } from "@/lib/db/notices";

// A bot belongs to a worker for as long as that worker's row exists, so the rescue of a worker frees its bots.
// Every write names the worker, so one that was given up for dead changes nothing.

export interface BotHold {
  botId: string;
  workerId: string;
}

/** Takes those of the bots that no worker has, and also gives those that this one had. */
export async function claimBots(sql: Sql, botIds: string[], workerId: string): Promise<string[]> {
  const claimed = await sql<{ id: string }>(
    `insert into bots (id, "workerId") select id, $2 from unnest($1::text[]) as id order by id
     on conflict (id) do update set "workerId" = $2,
       connected = bots.connected and bots."workerId" is not distinct from $2, error = case when bots."workerId" = $2 then bots.error end
       where bots."workerId" = $2 or not exists (select from workers where id = bots."workerId")
     returning id`,
    [botIds, workerId],
  );
  return claimed.map(({ id }) => id);
}

export async function releaseBots(sql: Sql, botIds: string[], workerId: string): Promise<void> {
  await sql(`update bots set "workerId" = null, connected = false where id = any($1) and "workerId" = $2`, [
    botIds,
    workerId,
  ]);
  await notify(sql, "choresDue");
}

export async function recordConnection(
  sql: Sql,
  { botId, workerId }: BotHold,
  state: { name: string } | { error: string },
): Promise<void> {
  await sql(
    `update bots set connected = $4::text is null, name = coalesce($3, name), error = $4 where id = $1 and "workerId" = $2`,
    [botId, workerId, "name" in state ? state.name : null, "error" in state ? state.error : null],
  );
}

export async function cursorOf(sql: Sql, botId: string): Promise<unknown> {
  return (
    (await sql<{ cursor: unknown }>("select cursor from bots where id = $1", [botId]))[0]?.cursor ?? null
  );
}

export async function keepCursor(
  sql: Sql,
  { botId, workerId }: BotHold,
  cursor: object | null,
): Promise<void> {
  await sql(`update bots set cursor = $3 where id = $1 and "workerId" = $2`, [botId, workerId, cursor]);
}
