import type { Sql } from "@/lib/db/database";
import { Parameters } from "@/lib/db/parameters";
import { searchedPage } from "@/lib/db/search";
import type { JobSort, JobStatus } from "./definitions";
import { SLOT_STATE, type PlannedJob } from "./job";

interface JobSearch {
  ownerIds: string[];
  jobId?: string;
  /** Only the jobs that run after this one. */
  follows?: string;
  name?: string;
  q?: string;
  status?: JobStatus;
  sort: JobSort;
  after: { id: string; key: string | Date | null } | null;
  limit: number;
}

const ORDER: Record<JobSort, string> = {
  newest: "id desc",
  name: "lower(name), id",
  next: `"nextRunAt" nulls last, id`,
};

const AWAITS_TRIGGER = `(j.after is not null or j.webhook) and j.enabled and s.problem is null
  and coalesce(j."endsAt" >= now(), true) and coalesce(s."runCount" < j."maxRuns", true)`;

const HAS_STATUS: Record<JobStatus, string> = {
  active: `(s."nextRunAt" is not null or ${AWAITS_TRIGGER})`,
  paused: "s.problem is null and not j.enabled",
  finished: `s.problem is null and j.enabled and s."nextRunAt" is null and not s.held and not (${AWAITS_TRIGGER})`,
  held: "s.held and j.enabled",
  broken: "s.problem is not null",
};

export async function searchJobs(sql: Sql, search: JobSearch): Promise<PlannedJob[]> {
  if (search.ownerIds.length === 0) return [];
  const parameters = new Parameters();
  const conditions: string[] = [];
  if (search.jobId) conditions.push(`j.id = ${parameters.add(search.jobId)}::uuid`);
  if (search.follows) conditions.push(`j.after = ${parameters.add(search.follows)}::uuid`);
  if (search.name) conditions.push(`lower(j.name) = lower(${parameters.add(search.name)}::text)`);
  if (search.status) conditions.push(HAS_STATUS[search.status]);
  if (search.after) conditions.push(comesAfter(search.sort, search.after, parameters));
  const rowsOf = (owner: string, jobs = "jobs", slots = "slots"): string =>
    `select j.*, ${SLOT_STATE} from ${jobs} j join ${slots} s on s."jobId" = j.id
     where j."ownerId" = ${owner} and ${[`s."ownerId" = ${owner}`, ...conditions].join(" and ")}`;
  const { ownerIds, q, limit } = search;
  const list = { ownerIds, rowsOf, order: ORDER[search.sort], limit };
  const text = "job_text(name, skill, prompt, message, slash)";
  const matchesOf = (owner: string, holds: string): string => {
    const matches = `(select * from jobs where "ownerId" = ${owner} and ${holds} offset 0)`;
    const needsEachSlot = search.status || search.sort === "next";
    const page = `(select * from ${matches} j where ${conditions.join(" and ") || "true"} order by ${list.order} limit ${limit})`;
    // One look-up for each job. Left to itself, the planner reads all the slots.
    const slot = `lateral (select * from slots where "jobId" = j.id offset 0)`;
    return rowsOf(owner, needsEachSlot ? matches : page, slot);
  };
  return sql(searchedPage(parameters, list, { q, text, matchesOf }), parameters.values);
}

function comesAfter(sort: JobSort, after: NonNullable<JobSearch["after"]>, parameters: Parameters): string {
  const id = `${parameters.add(after.id)}::uuid`;
  if (sort === "newest") return `j.id < ${id}`;
  if (sort === "name") return `(lower(j.name), j.id) > (lower(${parameters.add(after.key)}::text), ${id})`;
  if (!after.key) return `s."nextRunAt" is null and j.id > ${id}`;
  return `(s."nextRunAt" is null or (s."nextRunAt", j.id) > (${parameters.add(after.key)}::timestamptz, ${id}))`;
}
