import { firstIdAt } from "@/lib/base/ids";
import { one, type Sql } from "@/lib/db/database";
import { acrossOwners, Parameters } from "@/lib/db/parameters";
import { TROUBLE_STATUSES, type RunStatus } from "@/lib/runs/definitions";

export type Outcomes = Partial<Record<RunStatus, number>>;

export interface RunSearch {
  ownerIds: string[];
  jobId?: string;
  status?: RunStatus;
  /** Those of the cells that have begun. */
  edges: number[];
  mostRuns: number;
  jobsInCell: number;
}

export interface RunsOfJob {
  jobId: string;
  jobName: string;
  at: number;
  runId: string;
  runs: Outcomes;
}

export interface PastRuns {
  /** By the cell's index. */
  cells: Record<number, { runs: Outcomes; jobs: RunsOfJob[] } | undefined>;
  /** The most runs that were read for a cell, if some were left unread. */
  mostInCell: number | null;
}

const COLUMNS = `id, "jobId", "jobName", status, "createdAt"`;
const TROUBLE = `status = any('{${TROUBLE_STATUSES.join()}}')`;

/** A run is placed by when it was made, as in History. Its id says when, so one index serves both. */
export async function pastRuns(sql: Sql, search: RunSearch): Promise<PastRuns> {
  const ids = search.edges.map(firstIdAt);
  const fits = (await countRuns(sql, search, ids)) <= search.mostRuns;
  const mostInCell = fits ? null : Math.ceil(search.mostRuns / 3 / (ids.length - 1));

  const parameters = new Parameters();
  const edges = `${parameters.add(ids)}::uuid[]`;
  const found =
    mostInCell === null
      ? `select width_bucket(id, ${edges}) - 1 as cell, * from (${runsBetween(search, parameters, ids)}) r`
      : `select cell - 1 as cell, r.* from generate_series(1, ${ids.length - 1}) as cell,
           lateral (${latestIn(search, parameters, `(${edges})[cell]`, `(${edges})[cell + 1]`, mostInCell)}) r`;
  const { cells } = await one(
    sql<Pick<PastRuns, "cells">>(
      `with outcomes as materialized (
         select cell, "jobId", status, count(*)::int, min("createdAt") as at,
           max(id::text || "jobName" collate "C") as latest
         from (${found}) found where ${search.status ? `status = ${parameters.add(search.status)}` : "true"}
         group by cell, "jobId", status),
       shown as (
         select distinct cell, "jobId" from (
           select cell, "jobId", row_number() over (partition by cell order by ${TROUBLE} desc, count, at) as place
           from outcomes) ranked
         where place <= ${search.jobsInCell * 2}),
       jobs as (
         select cell, "jobId", round(date_part('epoch', min(at)) * 1000) as at, json_object_agg(status, count) as runs,
           left(max(latest), 36) as "runId", substr(max(latest), 37) as "jobName"
         from outcomes join shown using (cell, "jobId") group by cell, "jobId"),
       totals as (
         select cell, json_object_agg(status, count) as runs
         from (select cell, status, sum(count)::int as count from outcomes group by cell, status) sums group by cell)
       select coalesce(json_object_agg(cell, json_build_object('runs', runs, 'jobs', list)), '{}') as cells
       from totals join (select cell, json_agg(jobs) as list from jobs group by cell) lists using (cell)`,
      parameters.values,
    ),
  );
  return { cells, mostInCell };
}

async function countRuns(sql: Sql, search: RunSearch, ids: string[]): Promise<number> {
  const parameters = new Parameters();
  const text = `select count(*)::int from (${runsBetween(search, parameters, ids)}) r`;
  return (await one(sql<{ count: number }>(text, parameters.values))).count;
}

function runsBetween(search: RunSearch, parameters: Parameters, ids: string[]): string {
  const [from, to] = [ids[0], ids.at(-1)].map((id) => `${parameters.add(id)}::uuid`) as [string, string];
  return latestIn(search, parameters, from, to, search.mostRuns + 1);
}

function latestIn(search: RunSearch, parameters: Parameters, from: string, to: string, most: number): string {
  // `offset 0` keeps the search for one job's runs on that job's index. Retention bounds how many it has.
  const runs = search.jobId
    ? `(select * from runs where "jobId" = ${parameters.add(search.jobId)}::uuid offset 0) runs`
    : "runs";
  // Successes have no index of their own, so they are picked from among the runs that the cap lets through.
  const indexed = search.status && search.status !== "succeeded";
  const status = indexed ? `and status = ${parameters.add(search.status)}` : "";
  const rowsOf = (owner: string): string =>
    `select ${COLUMNS} from ${runs} where "ownerId" = ${owner} and id >= ${from} and id < ${to} ${status}`;
  return acrossOwners(search.ownerIds, parameters, rowsOf, `order by id desc limit ${most}`);
}
