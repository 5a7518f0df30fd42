import type { Sql } from "@/lib/db/database";
import type { UsageDimension } from "@/lib/db/rows";
import type { Payer } from "./record.sql";

export interface Counts {
  runs: number;
  inputTokens: number;
  outputTokens: number;
  cost: number;
  unpricedTokens: number;
}

export interface Total extends Counts {
  key: string;
}

const COUNTS = ["runs", "inputTokens", "outputTokens", "cost", "unpricedTokens"] as const;
const SUMS = COUNTS.map((count) => `sum("${count}")::float8 as "${count}"`).join(", ");
const AS_STORED = COUNTS.map((count) => `t."${count}"::float8`).join(", ");
const OF_PAYER = `usage_totals where month = ($1 || '-01')::date and "payerId" = $2::uuid`;

export function sumCounts(rows: Counts[]): Counts {
  const sums = COUNTS.map((count) => [count, rows.reduce((sum, row) => sum + row[count], 0)]);
  return Object.fromEntries(sums) as Counts;
}

/** The dearest first. */
export function totalsBy(
  sql: Sql,
  dimension: Exclude<UsageDimension, "job">,
  month: string,
  payerId: string,
): Promise<Total[]> {
  return sql(
    `select key, ${SUMS} from ${OF_PAYER} and dimension = '${dimension}'
     group by key order by sum(cost) desc, sum("inputTokens" + "outputTokens") desc, key`,
    [month, payerId],
  );
}

/** A job that was removed or handed over keeps the name that it had. */
export function dearestJobs(
  sql: Sql,
  month: string,
  ownerId: string,
  limit: number,
): Promise<(Total & { name: string; exists: boolean })[]> {
  const order = `order by t.cost desc, t."inputTokens" + t."outputTokens" desc`;
  return sql(
    `select key, coalesce(j.name, t.name) as name, j.name is not null as exists, ${AS_STORED}
     from (select * from (select * from ${OF_PAYER} and dimension = 'job') t ${order} limit ${limit}) t
     left join lateral (select name from jobs where id = t.key::uuid and "ownerId"::text = $2::text limit 1) j on true ${order}`,
    [month, ownerId],
  );
}

export async function totalOfJob(sql: Sql, month: string, job: Payer): Promise<Counts> {
  return sumCounts(
    await sql(`select ${AS_STORED} from (select * from ${OF_PAYER} and dimension = 'job' and key = $3) t`, [
      month,
      job.ownerId,
      job.jobId,
    ]),
  );
}

export interface DailyRow extends Counts {
  ownerId: string;
  /** Both are null on the sum of an owner's jobs. */
  jobId: string | null;
  jobName: string | null;
  model: string;
}

/** One owner's, or with null everyone's. Only the owners in `named` have their jobs told apart. */
export function rowsOfDay(
  sql: Sql,
  day: string,
  ownerId: string | null,
  named: string[],
): Promise<DailyRow[]> {
  return sql(
    `select u.*, coalesce(
       (select name from jobs where id = u."jobId" and "ownerId"::text = u."ownerId"::text),
       (select name from usage_totals where month = date_trunc('month', $1::date)::date and "payerId" = u."ownerId"
          and dimension = 'job' and key = u."jobId"::text and lane = 0)) as "jobName"
     from (
       select "ownerId", case when "ownerId" = any($3::uuid[]) then "jobId" end as "jobId", model, ${SUMS}
       from usage where day = $1::date and ($2::uuid is null or "ownerId" = $2) group by 1, 2, 3) u
     order by 1, 2, 3`,
    [day, ownerId, named],
  );
}
