import { z } from "zod";
import { saveJob } from "@/lib/jobs/save";
import { scopeOf } from "@/lib/policy/actor";
import { receiveTriggers } from "@/lib/runs/triggers/receive";
import { id } from "../fields";
import { operation } from "../operation";
import { jobInput } from "./input";
import { savedJobView, viewJob } from "./view";
import { firstWebhookUrl } from "./webhook";
import { refuseStale, withJob } from "./with-job";

export const updateJob = operation("schedule", {
  method: "PATCH",
  changes: "job",
  path: "/jobs/{id}",
  summary: "Change, pause or resume a job",
})
  .input(jobInput.partial().extend({ id, revision: z.int().optional() }))
  .output(savedJobView)
  .handler(async ({ context, input: { id, revision, ...change } }) => {
    const saved = await withJob(context, id, async (saving, job) => {
      refuseStale(job, revision);
      if (change.scope && change.scope !== scopeOf(job.ownerId)) {
        // What came for it stays with those who could see it.
        const dropBecause = "Its job changed owner.";
        await receiveTriggers(saving.tables.sql, [id], [], { ...saving, dropBecause });
      }
      return saveJob(saving, job, change);
    });
    const webhookUrl = change.webhook ? await firstWebhookUrl(context, saved) : undefined;
    return { ...(await viewJob(context, saved)), webhookUrl };
  });
