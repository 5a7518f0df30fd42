import { randomInt } from "node:crypto";
import type { Sql } from "@/lib/db/database";
import { EVERYONE } from "./definitions";

/** Whose usage it is, and what it is filed under. */
export interface Payer {
  ownerId: string;
  jobId: string;
  name: string;
}

export interface UsageEntry extends Payer {
  model: string;
  /** 1 on the first entry of a run or an answer. */
  runs: number;
  inputTokens: number;
  outputTokens: number;
  /** Null for a model with no price. */
  cost: number | null;
}

const LANE = randomInt(8);

const COUNTS = ["runs", `"inputTokens"`, `"outputTokens"`, "cost", `"unpricedTokens"`];
const SUMS = COUNTS.map((count) => `sum(${count})`).join(", ");
const ADDED = COUNTS.map((count) => `${count} = stored.${count} + excluded.${count}`).join(", ");

/**
 * The caller sees to it that an entry comes once. Call it once in a transaction, and last: everyone then takes
 * these rows in the same order, and holds them only until the commit.
 */
export async function addUsage(sql: Sql, entries: UsageEntry[], day: string): Promise<void> {
  if (entries.length === 0) return;
  await sql(
    `with entry as (
       select "ownerId", "jobId", name, model, runs, "inputTokens", "outputTokens", coalesce(cost, 0) as cost,
         case when cost is null then "inputTokens" + "outputTokens" else 0 end as "unpricedTokens"
       from json_to_recordset($1::json) as e("ownerId" uuid, "jobId" uuid, name text, model text, runs int,
         "inputTokens" bigint, "outputTokens" bigint, cost float8)),
     daily as (
       insert into usage as stored (day, "ownerId", "jobId", model, ${COUNTS.join()})
       select $2::text::date, "ownerId", "jobId", model, ${SUMS} from entry group by 2, 3, 4 order by 2, 3, 4
       on conflict (day, "ownerId", "jobId", model) do update set ${ADDED})
     insert into usage_totals as stored (month, "payerId", dimension, key, lane, name, ${COUNTS.join()})
     select date_trunc('month', $2::text::date)::date, "payerId", dimension::"UsageDimension", key, lane, min(label), ${SUMS}
     from entry, lateral (values
       ("ownerId", 'job', "jobId"::text, 0, name),
       ("ownerId", 'day', $2, ${LANE}, null),
       ("ownerId", 'model', model, ${LANE}, null),
       ('${EVERYONE}', 'day', $2, ${LANE}, null),
       ('${EVERYONE}', 'model', model, ${LANE}, null),
       ('${EVERYONE}', 'account', "ownerId"::text, ${LANE}, null)) as total("payerId", dimension, key, lane, label)
     group by 2, 3, 4, 5 order by 2, 3, 4, 5
     on conflict (month, "payerId", dimension, key, lane) do update set ${ADDED}`,
    [JSON.stringify(entries), day],
  );
}
