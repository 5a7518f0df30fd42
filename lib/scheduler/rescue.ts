import { expireChatApprovals } from "@/lib/approvals/approvals.sql";
import { releaseAbandonedSends } from "@/lib/delivery/round";
import { wakeChannelsWithWork } from "@/lib/delivery/outbox.sql";
import { sweepDryRuns } from "@/lib/dry-runs/dry-runs.sql";
import { callWaitingRuns, providersAwaited } from "@/lib/runs/provider-places.sql";
import { interruptAbandonedRuns, requeueRunsWithoutTask } from "@/lib/runs/rescue.sql";
import { startStranded } from "@/lib/runs/triggers/follow";
import { expireRuns } from "@/lib/runs/waiting.sql";
import { dayOf } from "@/lib/usage/day";
import { addUsage } from "@/lib/usage/record.sql";
import { forfeitReservations } from "@/lib/usage/reservations.sql";
import { removeSilentWorkers, unlockOrphanedTasks } from "@/lib/workers/workers.sql";
import type { TickContext } from "./tick";

/** Gives up on workers that have been silent for `silentMs`, and takes over what they held. */
export async function rescue(worker: TickContext, silentMs: number): Promise<void> {
  if (await removeSilentWorkers(worker.database.sql, silentMs)) await sweep(worker);
}

/** Picks up whatever has nobody to carry it on. Every step is safe to repeat, and on any worker. */
export async function sweep({ database, configuration, clock }: TickContext): Promise<void> {
  const current = await configuration.current(database.sql);
  await database.transaction((sql) => interruptAbandonedRuns(sql, current, clock.now()));
  await database.transaction((sql) => releaseAbandonedSends(sql, current, clock.now()));
  await database.transaction((sql) => startStranded(sql, current, clock.now()));
  await unlockOrphanedTasks(database.sql);
  await requeueRunsWithoutTask(database.sql);
  await sweepDryRuns(database.sql);
  await wakeChannelsWithWork(database.sql);
  await callAwaited({ database, configuration });
}

export async function expireOverdue({ database, configuration, clock }: TickContext): Promise<void> {
  await expireChatApprovals(database.sql);
  await database.transaction(async (sql) => expireRuns(sql, await configuration.current(sql), clock.now()));
}

/** Counts the capped calls whose process died, which would otherwise wait for the next call under a cap. */
export async function forfeitLapsed({ database, configuration, clock }: TickContext): Promise<void> {
  await database.transaction(async (sql) => {
    const { settings } = await configuration.current(sql);
    await addUsage(sql, await forfeitReservations(sql), dayOf(clock.now(), settings.timezone));
  });
}

/** Fills the provider places that came free with no run finishing: after a cancel, a rescue or a new limit. */
export async function callAwaited({
  database,
  configuration,
}: Pick<TickContext, "database" | "configuration">): Promise<void> {
  const providerIds = await providersAwaited(database.sql);
  if (providerIds.length === 0) return;
  await database.transaction(async (sql) =>
    callWaitingRuns(sql, providerIds, (await configuration.current(sql)).providers),
  );
}
