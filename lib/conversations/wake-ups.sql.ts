import type { Database, Sql } from "@/lib/db/database";
import { liveTurns } from "./live-turns.sql";
import { lockConversation, type TurnKey } from "./turns.sql";

/** Gives a running wake-up the turn until its run ends. False if someone is ahead of it. Safe to repeat. */
export async function takeTurn(database: Database, run: TurnKey, name: string): Promise<boolean> {
  const { id, conversationId } = run;
  await liveTurns(database, conversationId);
  return database.transaction(async (sql) => {
    // A result is stored with its run even if it has no conversation to go to.
    if (!(await lockConversation(sql, conversationId))) return true;
    const turns = await sql<{ id: string }>(`select id from turns where "conversationId" = $1`, [
      conversationId,
    ]);
    if (turns.length > 0) return turns.some((turn) => turn.id === id);
    await sql(`insert into turns (id, "conversationId", "wakeUp", running) values ($1, $2, $3, true)`, [
      id,
      conversationId,
      name,
    ]);
    return true;
  });
}

/** Makes these runs' messages part of their conversation for good: they outlive the runs. */
export async function markAsWakeUps(sql: Sql, runIds: string[]): Promise<void> {
  if (runIds.length === 0) return;
  await sql(
    `update messages m set cue = jsonb_build_object('name', r."jobName", 'prompt', r.job->>'prompt',
       'fromOutside', r."checkOutput" is not null or r.input is not null or r."readOutside")
     from runs r where r.id = any($1::uuid[]) and m.id = r.id`,
    [runIds],
  );
}
