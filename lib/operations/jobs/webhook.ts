import { z } from "zod";
import { Problem } from "@/lib/base/problem";
import { issueWebhookUrl } from "@/lib/jobs/webhooks.sql";
import { demandControlOfJob } from "@/lib/policy/rights";
import { byId } from "../fields";
import { operation, type OperationContext } from "../operation";
import { withJob } from "./with-job";

/** The URL of a webhook that has none yet. */
export async function firstWebhookUrl(
  { store, publicUrl }: OperationContext,
  job: { id: string; webhook: boolean },
): Promise<string | undefined> {
  if (!job.webhook || (await store.prisma.Webhook.first({ jobId: job.id }))) return undefined;
  return issueWebhookUrl(store.sql, job.id, publicUrl);
}

export const rotateWebhook = operation("schedule", {
  method: "POST",
  changes: "job",
  path: "/jobs/{id}/webhook",
  summary: "Give a job's webhook a new URL; the old one stops working at once",
})
  .input(byId)
  .output(z.object({ webhookUrl: z.string().describe("It is shown only here.") }))
  .handler(({ context, input }) =>
    withJob(context, input.id, async ({ tables, actor }, job) => {
      demandControlOfJob(actor, job);
      if (!job.webhook) throw new Problem("conflict", "This job has no webhook. Set `webhook` on it first.");
      return { webhookUrl: await issueWebhookUrl(tables.sql, job.id, context.publicUrl) };
    }),
  );
