import type { Bell } from "@/lib/base/bell";
import { withConnection } from "@/lib/db/connection";
import { sqlOn } from "@/lib/db/database";
import { restoredAt } from "@/lib/settings/hold.sql";

const LOOK_EVERY_MS = 1_000;

export function isHeld(databaseUrl: string): Promise<boolean> {
  return withConnection(databaseUrl, async (client) => (await restoredAt(sqlOn(client))) !== null);
}

/**
 * Only a restore places the hold, and no worker runs then. So a worker that waits here before it starts
 * holds everything: ticks, runs, deliveries, bots and pruning. False if `stop` rang first.
 */
export async function awaitRelease(databaseUrl: string, stop: Bell): Promise<boolean> {
  do {
    if (await stop.wait(LOOK_EVERY_MS)) return false;
  } while (await isHeld(databaseUrl).catch(() => true));
  return true;
}
