import { z } from "zod";
import { closeStreaks } from "@/lib/alerts/alerts.sql";
import { notFound, Problem } from "@/lib/base/problem";
import { watchOf } from "@/lib/jobs/check";
import { saveJob } from "@/lib/jobs/save";
import { revokeWebhookUrl } from "@/lib/jobs/webhooks.sql";
import { receiveTriggers } from "@/lib/runs/triggers/receive";
import { id } from "../fields";
import { jobView, viewJob } from "../jobs/view";
import { withJob } from "../jobs/with-job";
import { operation } from "../operation";
import { keptChannel } from "./kept-channel";

export const acceptJob = operation("schedule", {
  method: "POST",
  changes: "job",
  path: "/jobs/{id}/handover/accept",
  summary: "Take an offered job, under one's own rights; its earlier runs stay with the giver",
})
  .input(z.strictObject({ id, revision: z.int().describe("Of the job as the caller read it.") }))
  .output(jobView)
  .handler(async ({ context, input }) => {
    const offer = await context.store.prisma.Handover.first({ jobId: input.id, toId: context.actor.id });
    if (!offer) throw notFound("offer");

    const taken = await withJob(
      context,
      input.id,
      async (saving, job) => {
        // It will run with the taker's rights, so it has to be the very job that they read.
        if (job.revision !== input.revision) {
          throw new Problem("conflict", "This job was changed after you read it. Read it again.", "revision");
        }
        const notifyChannelId = keptChannel(saving.configuration, saving.actor, job)?.id ?? null;
        await closeStreaks(saving.tables.sql, [job.id]);
        // The giver knows the URL, and what came through it is theirs.
        await revokeWebhookUrl(saving.tables.sql, job.id);
        const dropBecause = "Its job was handed over.";
        await receiveTriggers(saving.tables.sql, [job.id], [], { ...saving, dropBecause });
        // A mailbox's password stays with the giver, so the job waits for the taker's.
        const enabled = watchOf(job)?.kind === "mail" ? false : undefined;
        return saveJob(saving, job, { scope: "personal", enabled, notifyChannelId });
      },
      [offer.fromId],
    );
    return viewJob(context, taken);
  });
