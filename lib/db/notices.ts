import type { Sql } from "./database";

/** Notices only make workers quick. One that is lost is made up for by the next heartbeat or sweep. */
export const NOTICES = {
  slotsChanged: "belfry_slots",
  runCancelled: "belfry_cancel",
  choresDue: "belfry_chores",
} as const;

export async function notify(sql: Sql, notice: keyof typeof NOTICES, payload: string = ""): Promise<void> {
  await sql("select true from pg_notify($1, $2)", [NOTICES[notice], payload]);
}
