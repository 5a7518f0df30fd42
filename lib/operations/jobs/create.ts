import { databaseNow } from "@/lib/db/clock";
import type { JobChange } from "@/lib/jobs/draft";
import type { PlannedJob } from "@/lib/jobs/job";
import { saveJob } from "@/lib/jobs/save";
import { lockSettings } from "@/lib/settings/settings.sql";
import { operation, type CallContext, type OperationContext } from "../operation";
import { jobInput } from "./input";
import { savedJobView, viewJob } from "./view";
import { firstWebhookUrl } from "./webhook";

export const createJob = operation("schedule", {
  method: "POST",
  changes: "job",
  path: "/jobs",
  summary: "Create a job",
  successStatus: 201,
})
  .input(jobInput)
  .output(savedJobView)
  .handler(async ({ context, input }) => {
    const job = await addJob(context, input);
    return { ...(await viewJob(context, job)), webhookUrl: await firstWebhookUrl(context, job) };
  });

export function addJob(context: OperationContext & CallContext, input: JobChange): Promise<PlannedJob> {
  return context.store.transaction(async (tables) => {
    await lockSettings(tables.sql, "shared");
    const configuration = await context.configuration.current(tables.sql);
    const now = await databaseNow(tables.sql);
    return saveJob({ tables, configuration, vault: context.vault, actor: context.actor, now }, null, {
      ...input,
      origin: context.origin,
      madeInRoom: context.inRoom,
    });
  });
}
