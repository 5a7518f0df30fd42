import { newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import { underLease } from "@/lib/workers/under-lease";
import type { WorkerContext } from "@/lib/workers/worker-context";
import { leavePlaces, lockNextInLine } from "./provider-places.sql";
import { providerIdOf, startRuns, type StartedRun } from "./start";

/** Starts the runs that these tasks name. Gives each task its run, if it won it. */
export async function claimRuns(
  worker: WorkerContext,
  runIds: string[],
): Promise<(StartedRun | undefined)[]> {
  const holder = { workerId: worker.workerId, claim: newId() };
  const started = await underLease(worker, async (sql) =>
    startRuns(sql, runIds, holder, await worker.configuration.current(sql), worker.clock.now()),
  );
  return assign(started, runIds);
}

/**
 * Passes the places of runs whose model calls have ended to those that are next in line, and gives each its
 * successor. It is one commit, where the way through the queue is three: the finish, the fetch and the start.
 */
export async function claimSuccessors(
  worker: WorkerContext,
  ended: StartedRun[],
): Promise<(StartedRun | undefined)[]> {
  const holder = { workerId: worker.workerId, claim: newId() };
  // A repeat keeps to the runs that were first chosen, which are running if only the commit's answer was lost.
  let chosen: (string | undefined)[] | undefined;
  const started = await underLease(worker, async (sql) => {
    const [configuration, next] = await Promise.all([
      worker.configuration.current(sql),
      chosen ?? nextInLineFor(sql, ended),
    ]);
    chosen = next;
    const runIds = next.flatMap((id) => id ?? []);
    if (runIds.length === 0) return [];
    const [, runs] = await Promise.all([
      leavePlaces(sql, ended),
      startRuns(sql, runIds, holder, configuration, worker.clock.now()),
    ]);
    return runs;
  });
  return assign(started, chosen ?? []);
}

async function nextInLineFor(sql: Sql, ended: StartedRun[]): Promise<(string | undefined)[]> {
  const lines = new Map<string | null, string[]>();
  await Promise.all(
    [...Map.groupBy(ended, providerIdOf)].map(async ([providerId, { length }]) => {
      if (providerId) lines.set(providerId, await lockNextInLine(sql, providerId, length));
    }),
  );
  return ended.map((run) => lines.get(providerIdOf(run))?.shift());
}

/** Two tasks for one run can be in the same batch, and only the first may have it. */
function assign(started: StartedRun[], runIds: (string | undefined)[]): (StartedRun | undefined)[] {
  const unassigned = new Map<string | undefined, StartedRun>(started.map((run) => [run.id, run]));
  return runIds.map((id) => {
    const run = unassigned.get(id);
    unassigned.delete(id);
    return run;
  });
}
