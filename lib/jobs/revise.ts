import type { Filtered } from "@prisma/orm-postgres/orm-client";
import type { Job } from "@/lib/db/rows";
import type { Prisma } from "@/lib/db/store";

/** Changes jobs without saving each one. Their revisions rise, so an edit begun earlier is refused. */
export async function reviseJobs(jobs: Filtered<Prisma["Job"]>, change: Partial<Job>): Promise<void> {
  await jobs.updateAndCount(({ revision }, { fns }) => ({
    ...change,
    revision: fns.raw`${revision} + 1`.returns("pg/int4@1"),
  }));
}
