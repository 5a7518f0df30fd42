import { z } from "zod";
import { newId } from "@/lib/base/ids";
import { LIMITS } from "@/lib/base/limits";
import { cutVisibly } from "@/lib/base/text";
import { one } from "@/lib/db/database";
import { spend, type Rate } from "@/lib/db/rates.sql";
import { queueDryRun } from "@/lib/dry-runs/dry-runs.sql";
import type { JobChange } from "@/lib/jobs/draft";
import { findJob } from "@/lib/jobs/find";
import type { PlannedJob } from "@/lib/jobs/job";
import { saveJob } from "@/lib/jobs/save";
import { passwordIn } from "@/lib/jobs/watch";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { demandControlOfJob } from "@/lib/policy/rights";
import type { JobCopy } from "@/lib/runs/run";
import { atMost, clearable, id } from "../fields";
import { addJob } from "../jobs/create";
import { jobInput } from "../jobs/input";
import { refuseStale, withJob } from "../jobs/with-job";
import { operation, type OperationContext } from "../operation";
import { dryRunView, viewDryRun } from "./view";

const RATE: Rate = { what: "Dry run", most: 30, seconds: 600 };

export const createDryRun = operation("schedule", {
  method: "POST",
  changes: "dry-run",
  path: "/dry-runs",
  summary: "Try a job, saved or not: reads are real, and writes and deliveries are only shown",
  successStatus: 202,
})
  .input(
    jobInput.partial().extend({
      jobId: id.optional().describe("A saved job, which the other fields change for this run only."),
      revision: z.int().optional().describe("Refuses it if the saved job has changed since."),
      input: clearable(atMost("A trigger's input", LIMITS.promptChars)).describe(
        "Stands for a webhook's body, or the result of the job that it follows.",
      ),
    }),
  )
  .output(dryRunView)
  .handler(async ({ context, input: { jobId, revision, input, ...change } }) => {
    const { store, actor } = context;
    await spend(store.sql, RATE, actor.id);
    const stored = jobId ? await findJob(store, jobId, ownersVisibleTo(actor)) : null;
    const job = await asIfSaved(context, () =>
      jobId ? edit(context, jobId, change, revision) : addJob(context, { name: "Untitled", ...change }),
    );
    // Saving under another owner would leave its secrets, memory and cursor behind, and all go by its id.
    const saved = job.ownerId === stored?.ownerId;
    const { mask, settings } = (await context.configuration.current(store.sql)).seenBy(job.ownerId);
    const password = passwordIn(change);
    const dryRun = {
      id: newId(),
      job: saved ? job : { ...job, id: newId() },
      saved,
      sealedPassword: password ? context.vault.seal(password) : null,
      input: input ? cutVisibly(mask(input), settings.checkOutputChars) : null,
    };
    await queueDryRun(store.sql, dryRun, actor.id);
    return viewDryRun(context, dryRun.id);
  });

/** Really saves the job and takes that back, so that no rule of saving can be missing here. */
async function asIfSaved(
  { store: { sql } }: OperationContext,
  save: () => Promise<PlannedJob>,
): Promise<JobCopy> {
  await sql("savepoint dry_run");
  const { id } = await save();
  const { job } = await one(
    sql<{ job: JobCopy }>("select to_json(j) as job from jobs j where id = $1::uuid", [id]),
  );
  await sql("rollback to savepoint dry_run");
  return job;
}

function edit(
  context: OperationContext,
  id: string,
  change: JobChange,
  revision?: number,
): Promise<PlannedJob> {
  return withJob(context, id, async (saving, job) => {
    demandControlOfJob(saving.actor, job);
    refuseStale(job, revision);
    return saveJob(saving, job, change);
  });
}
