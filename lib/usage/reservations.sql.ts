import type { Sql } from "@/lib/db/database";
import { RESERVATION_HAS_LAPSED } from "@/lib/workers/workers.sql";
import type { Amount, Balance } from "./allowance";
import type { Cap } from "./caps";
import type { UsageEntry } from "./record.sql";

export interface Reservation extends Amount {
  id: string;
  capIds: string[];
  entry: UsageEntry;
}

/** One statement, so that a call that settles meanwhile is seen as reserved or as used, never as neither. */
export async function readBalances(sql: Sql, caps: Cap[], month: string): Promise<Balance[]> {
  const totals = `select "inputTokens", "outputTokens", cost from usage_totals where month = ($2 || '-01')::date`;
  const balances = await sql<Omit<Balance, "cap">>(
    `with under_way as (
       select "capId", json_build_object('tokens', sum(tokens), 'cost', sum(cost)) as reserved
       from reservations, unnest("capIds") as "capId" group by 1)
     select reserved, (
       select json_build_object('tokens', coalesce(sum("inputTokens" + "outputTokens"), 0), 'cost', coalesce(sum(cost), 0))
       from (${totals} and cap.of = 'job' and "payerId" = cap."ownerId" and dimension = 'job' and key = cap.id::text
         union all ${totals} and cap.of in ('account', 'instance') and "payerId" = cap.id and dimension = 'model') total) as used
     from rows from (json_to_recordset($1::json) as (of text, id uuid, "ownerId" uuid))
       with ordinality as cap(of, id, "ownerId", place)
     left join under_way on "capId" = cap.id order by place`,
    [JSON.stringify(caps), month],
  );
  return balances.map((balance, index) => ({ ...balance, cap: caps[index] as Cap }));
}

export async function addReservations(sql: Sql, reservations: Reservation[]): Promise<void> {
  if (reservations.length === 0) return;
  await sql(
    `insert into reservations (id, "capIds", tokens, cost, entry)
     select * from json_to_recordset($1::json) as r(id uuid, "capIds" uuid[], tokens float8, cost float8, entry jsonb)`,
    [JSON.stringify(reservations)],
  );
}

/** Gives those that were still there. Whoever removes a reservation records its usage, so that is done once. */
export async function removeReservations(sql: Sql, ids: string[]): Promise<Set<string>> {
  const removed = await sql<{ id: string }>(
    `delete from reservations where id in (select id from reservations where id = any($1::uuid[]) order by id for update)
     returning id`,
    [ids],
  );
  return new Set(removed.map(({ id }) => id));
}

export async function renewReservations(sql: Sql, ids: string[]): Promise<void> {
  await sql(
    `update reservations set "seenAt" = now()
     where id in (select id from reservations where id = any($1::uuid[]) for update skip locked)`,
    [ids],
  );
}

/** Removes those whose process has stopped renewing them, and gives what they count as. */
export async function forfeitReservations(sql: Sql): Promise<UsageEntry[]> {
  const forfeited = await sql<{ entry: UsageEntry }>(
    `delete from reservations where id in (
       select id from reservations where ${RESERVATION_HAS_LAPSED} for update skip locked)
     returning entry`,
  );
  return forfeited.map(({ entry }) => entry);
}
