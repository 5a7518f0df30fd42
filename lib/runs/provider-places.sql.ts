import { lockNamed, one, type Sql } from "@/lib/db/database";
import { enqueue } from "@/lib/db/tasks.sql";
import type { Provider } from "@/lib/models/provider";
import { IS_LIVE } from "@/lib/workers/workers.sql";
import { taskFor } from "./queue";

// A provider's `maxConcurrent` holds across workers because its places are counted from the running runs,
// under a lock. A run that finds none free waits with no task, and so holds no worker slot, until a run that
// ends starts it in its own place, or calls it back. All take the lock, so a run cannot start waiting unseen by
// the one that ends last. A guest, which is a call by chat or a dry run, counts from when it asks for a place.

const NEXT_IN_LINE = `select id from runs where "awaitsProvider" and "providerId" = $1
  order by turn, id limit $2 for update skip locked`;

/** Takes the provider's lock. Take those of several providers in the order of their ids. */
export async function freePlaces(
  sql: Sql,
  provider: Pick<Provider, "id" | "maxConcurrent">,
): Promise<number> {
  if (provider.maxConcurrent === null) return Infinity;
  const [, { taken }] = await Promise.all([
    lockNamed(sql, `provider ${provider.id}`),
    one(
      sql<{ taken: number }>(
        `select ((select count(*) from runs where status = 'running' and "providerId" = $1)
           + (select count(*) from provider_guests where "providerId" = $1 and ${IS_LIVE}))::int as taken`,
        [provider.id],
      ),
    ),
  ]);
  return Math.max(0, provider.maxConcurrent - taken);
}

/** Gives tasks to as many waiting runs as each provider has room for. A removed provider holds none back. */
export async function callWaitingRuns(sql: Sql, providerIds: string[], providers: Provider[]): Promise<void> {
  for (const id of [...new Set(providerIds)].sort()) {
    const free = await freePlaces(
      sql,
      providers.find((provider) => provider.id === id) ?? { id, maxConcurrent: null },
    );
    if (free === 0) continue;
    const called = await sql<{ id: string; turn: number }>(
      `update runs set "awaitsProvider" = false where id = any(array(${NEXT_IN_LINE})) returning id, turn`,
      [id, free === Infinity ? null : free],
    );
    await enqueue(
      sql,
      called.map((run) => taskFor("model", run)),
    );
  }
}

export async function lockNextInLine(sql: Sql, providerId: string, count: number): Promise<string[]> {
  return (await sql<{ id: string }>(NEXT_IN_LINE, [providerId, count])).map(({ id }) => id);
}

/** For runs that have stopped calling their model, and whose outcomes are yet to be stored. */
export async function leavePlaces(sql: Sql, runs: { id: string; claim: string }[]): Promise<void> {
  await sql(`update runs set "providerId" = null where id = any($1::uuid[]) and claim = any($2::uuid[])`, [
    runs.map(({ id }) => id),
    runs.map(({ claim }) => claim),
  ]);
}

export async function providersAwaited(sql: Sql): Promise<string[]> {
  const awaited = await sql<{ providerId: string }>(
    `select distinct "providerId" from runs where "awaitsProvider"`,
  );
  return awaited.map(({ providerId }) => providerId);
}
