import type { JobChange } from "@/lib/jobs/draft";
import type { PlannedJob } from "@/lib/jobs/job";
import { saveJob } from "@/lib/jobs/save";
import { operation, type CallContext, type OperationContext } from "../operation";
import { jobInput } from "./input";
import { savedJobView, viewJob } from "./view";
import { firstWebhookUrl } from "./webhook";
import { withSaving } from "./with-saving";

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
  return withSaving(context, (saving) =>
    saveJob(saving, null, {
      ...input,
      origin: context.origin,
      madeInRoom: context.inRoom,
    }),
  );
}
