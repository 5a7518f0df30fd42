import type { Sql } from "@/lib/db/database";
import type { ChosenModel } from "./provider";

// Each of these is a statement by itself: it replaces the configuration's revision, whose lock must not be
// held along with those of runs.

export const PROBE_MINUTES = 10;

const NEXT_PROBE = `now() + interval '${PROBE_MINUTES} minutes'`;

export const PROBE_IS_DUE = `exists (select from providers where "probeAt" <= now())`;

export async function holdProvider(sql: Sql, { provider, modelId }: ChosenModel): Promise<void> {
  await sql(
    `update providers set "unpaidModel" = $2, "probeAt" = ${NEXT_PROBE} where id = $1::uuid and "unpaidModel" is null`,
    [provider.id, modelId],
  );
}

export async function releaseProvider(sql: Sql, id: string): Promise<void> {
  await sql(`update providers set "unpaidModel" = null, "probeAt" = null where id = $1::uuid`, [id]);
}

/** The held providers that are due to be asked again. Each goes to one worker. */
export async function claimProbes(sql: Sql): Promise<string[]> {
  const claimed = await sql<{ id: string }>(
    `update providers set "probeAt" = ${NEXT_PROBE} where "probeAt" <= now() returning id`,
  );
  return claimed.map(({ id }) => id);
}
