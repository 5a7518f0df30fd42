import type { Sql } from "@/lib/db/database";
import { EVERYONE } from "@/lib/usage/definitions";

/** Month by month through the key, since the table also holds a row for every job. */
export function usageEver(
  sql: Sql,
): Promise<{ model: string; input: number; output: number; dollars: number }[]> {
  return sql(
    `select key as model, sum("inputTokens")::float8 as input, sum("outputTokens")::float8 as output, sum(cost) as dollars
     from usage_totals where "payerId" = '${EVERYONE}' and dimension = 'model' and month = any(array(
       select generate_series(min(month), max(month), '1 month')::date from usage_totals))
     group by key`,
  );
}
