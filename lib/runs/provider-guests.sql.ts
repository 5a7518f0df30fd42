import { lockNamed, type Sql } from "@/lib/db/database";
import { IS_LIVE } from "@/lib/workers/workers.sql";

// Chat's and dry runs' model calls have no row among the runs, so each takes its provider's place as a guest.
// - A guest counts against the runs from the moment it waits, so a person goes ahead of a burst's backlog.
// - It is admitted under the provider's lock, once the running runs and the guests ahead of it leave room.
// - One whose process died stops counting with its lease, and the sweep then calls the waiting runs.

export interface Guest {
  id: string;
  providerId: string;
}

/** Joins the line, or keeps its place there, and says whether it may call. Safe to repeat. */
export async function admitGuest(sql: Sql, { id, providerId }: Guest, places: number): Promise<boolean> {
  await lockNamed(sql, `provider ${providerId}`);
  const admitted = await sql<{ admitted: boolean }>(
    `insert into provider_guests as g (id, "providerId", admitted) values ($1, $2, $3 >
       (select count(*) from runs where status = 'running' and "providerId" = $2) +
       (select count(*) from provider_guests
        where "providerId" = $2 and ${IS_LIVE} and id <> $1 and (admitted or id < $1)))
     on conflict (id) do update set "seenAt" = now(), admitted = g.admitted or excluded.admitted
     returning admitted`,
    [id, providerId, places],
  );
  return admitted[0]?.admitted === true;
}

export async function renewGuest(sql: Sql, { id }: Guest): Promise<void> {
  await sql(`update provider_guests set "seenAt" = now() where id = $1`, [id]);
}

/** Dead guests go with it. */
export async function removeGuest(sql: Sql, { id }: Guest): Promise<void> {
  await sql(`delete from provider_guests where id = $1 or "seenAt" < now() - interval '1 h'`, [id]);
}
