import { databaseNow } from "@/lib/db/clock";
import { findJob } from "@/lib/jobs/find";
import type { PlannedJob } from "@/lib/jobs/job";
import type { Saving } from "@/lib/jobs/save";
import { lockSlots } from "@/lib/jobs/slots.sql";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { settleJobs } from "@/lib/scheduler/settle";
import { lockSettings } from "@/lib/settings/settings.sql";
import type { OperationContext } from "../operation";

/** Locks a job for a change. A slot that is already due is settled first, under the job as it was. */
export function withJob<Result>(
  context: OperationContext,
  id: string,
  change: (saving: Saving, job: PlannedJob) => Promise<Result>,
  ownerIds: string[] = ownersVisibleTo(context.actor),
): Promise<Result> {
  const { actor } = context;
  return context.store.transaction(async (tables) => {
    await lockSettings(tables.sql, "shared");
    await lockSlots(tables.sql, [id]);
    const configuration = await context.configuration.current(tables.sql);
    const now = await databaseNow(tables.sql);
    let job = await findJob(tables, id, ownerIds);
    if (job.nextRunAt && job.nextRunAt.getTime() <= now) {
      await settleJobs(tables.sql, [id], { configuration, now, mayPost: false });
      job = await findJob(tables, id, ownerIds);
    }
    return change({ tables, configuration, vault: context.vault, actor, now }, job);
  });
}
