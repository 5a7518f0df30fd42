import { Problem } from "@/lib/base/problem";
import { findJob } from "@/lib/jobs/find";
import type { PlannedJob } from "@/lib/jobs/job";
import type { Saving } from "@/lib/jobs/save";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { settleJobs } from "@/lib/scheduler/settle";
import type { OperationContext } from "../operation";
import { withSaving } from "./with-saving";

/** Locks a job for a change. A slot that is already due is settled first, under the job as it was. */
export function withJob<Result>(
  context: OperationContext,
  id: string,
  change: (saving: Saving, job: PlannedJob) => Promise<Result>,
  ownerIds: string[] = ownersVisibleTo(context.actor),
): Promise<Result> {
  async function settleAndChange(saving: Saving): Promise<Result> {
    const { tables, configuration, now } = saving;
    const job = await findJob(tables, id, ownerIds);
    if (!job.nextRunAt || job.nextRunAt.getTime() > now) return change(saving, job);
    await settleJobs(tables.sql, [id], { configuration, now, mayPost: false });
    return change(saving, await findJob(tables, id, ownerIds));
  }
  return withSaving(context, settleAndChange, [id]);
}

/** `revision` is that of the job as the caller read it, if they say. */
export function refuseStale(job: PlannedJob, revision: number | undefined): void {
  if (revision === undefined || revision === job.revision) return;
  throw new Problem("conflict", "This job was changed after you opened it.", "revision");
}
