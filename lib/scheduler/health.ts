import { databaseNow } from "@/lib/db/clock";
import type { Sql } from "@/lib/db/database";
import { dueTimesByOwner } from "@/lib/jobs/slots.sql";
import { restoredAt } from "@/lib/settings/hold.sql";
import { countLiveWorkers, lastTickAt } from "@/lib/workers/workers.sql";
import { overdueSecondsOf, STALLED_AFTER_SECONDS } from "./stall";

export interface Health {
  status: "ok" | "no-worker" | "held" | "stalled" | "no-database";
  workers?: number;
  lastTickAt?: Date | null;
  overdueSeconds?: number;
}

/** A worker that is alive but takes no slots is as bad as none. One that is catching up is well. */
export async function readHealth(sql: Sql): Promise<Health> {
  const [now, workers, tickAt, due] = await Promise.all([
    databaseNow(sql),
    countLiveWorkers(sql),
    lastTickAt(sql),
    dueTimesByOwner(sql),
  ]);
  const overdueSeconds = overdueSecondsOf(due, now);
  const secondsSinceTick = (now - (tickAt?.getTime() ?? 0)) / 1000;
  const stalled = Math.min(overdueSeconds, secondsSinceTick) > STALLED_AFTER_SECONDS;
  return {
    status: workers > 0 ? (stalled ? "stalled" : "ok") : (await restoredAt(sql)) ? "held" : "no-worker",
    workers,
    lastTickAt: tickAt,
    overdueSeconds: Math.floor(overdueSeconds),
  };
}
