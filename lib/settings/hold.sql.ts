import { one, type Sql } from "@/lib/db/database";

// The hold on a restored instance lies among the settings, which a backup of any version has a place for.

export async function placeHold(sql: Sql): Promise<void> {
  await sql("update instance set settings = settings || jsonb_build_object('restoredAt', now())");
}

/** Null unless the instance is held. */
export async function restoredAt(sql: Sql): Promise<Date | null> {
  return (
    await one(sql<{ at: Date | null }>("select (settings->>'restoredAt')::timestamptz as at from instance"))
  ).at;
}

export async function liftHold(sql: Sql): Promise<void> {
  await sql("update instance set settings = settings - 'restoredAt'");
}
