import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { acrossOwners, Parameters } from "@/lib/db/parameters";
import { courseOf, TIMED_COLUMNS, type CoursedJob } from "@/lib/jobs/bounds";
import { slotsBetween } from "@/lib/schedule";
import { CALENDAR_CAPS } from "./definitions";

export interface SlotsOfJob {
  id: string;
  name: string;
  /** One for each cell. */
  cells: ReturnType<typeof slotsBetween>;
}

interface SlotSearch {
  ownerIds: string[];
  jobId?: string;
  edges: number[];
}

/** The slots to come in each cell, for the jobs that run next. `capped` says that there are other jobs. */
export async function slotsToCome(
  sql: Sql,
  { ownerIds, jobId, edges }: SlotSearch,
  configuration: Configuration,
): Promise<{ jobs: SlotsOfJob[]; capped: boolean }> {
  const parameters = new Parameters();
  const end = parameters.add(new Date(edges.at(-1) ?? 0));
  const only = jobId ? `and "jobId" = ${parameters.add(jobId)}::uuid` : "";
  const rowsOf = (owner: string): string =>
    `select * from slots where "ownerId" = ${owner} and "nextRunAt" < ${end} ${only}`;
  const soonest = acrossOwners(
    ownerIds,
    parameters,
    rowsOf,
    `order by "nextRunAt" limit ${CALENDAR_CAPS.jobs + 1}`,
  );
  const found = await sql<CoursedJob & { name: string }>(
    `select j.name, ${TIMED_COLUMNS} from (${soonest}) s join jobs j on j.id = s."jobId" order by s."nextRunAt"`,
    parameters.values,
  );
  const jobs = found.slice(0, CALENDAR_CAPS.jobs).flatMap((job) => {
    try {
      return { id: job.id, name: job.name, cells: slotsBetween(courseOf(job, configuration), edges) };
    } catch {
      // A job that cannot be read is set aside at its slot, and so has none to come.
      return [];
    }
  });
  return { jobs, capped: found.length > CALENDAR_CAPS.jobs };
}
