import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { without } from "@/lib/base/objects";
import { invalid } from "@/lib/base/problem";
import { TEMPLATE_IDS, TEMPLATES } from "@/lib/templates/catalogue";
import { blameAnswer, fillTemplate } from "@/lib/templates/fill";
import { atMost } from "../fields";
import { addJob } from "../jobs/create";
import { jobInput } from "../jobs/input";
import { savedJobView, viewJob } from "../jobs/view";
import { firstWebhookUrl } from "../jobs/webhook";
import { viewMe } from "../me/get";
import { operation } from "../operation";

export const templateChoice = z.object({
  template: z.enum(TEMPLATE_IDS, `There is no such template. Use one of ${TEMPLATE_IDS.join(", ")}.`),
  answers: z.record(z.string(), atMost("An answer", LIMITS.answerChars)).default({}),
});

export const createFromTemplate = operation("schedule", {
  method: "POST",
  changes: "job",
  path: "/templates/{template}/jobs",
  summary: "Create a job from a template",
  description: "Any field of a job may be given too, and goes before the template's.",
  successStatus: 201,
})
  .input(jobInput.partial().extend(templateChoice.shape))
  .output(savedJobView)
  .handler(async ({ context, input: { template, answers, ...fields } }) => {
    try {
      const filled = jobInput.safeParse(fillTemplate(TEMPLATES[template], answers, await viewMe(context)));
      const [issue] = filled.error?.issues ?? [];
      if (issue) throw invalid(issue.path.join("."), issue.message);

      const job = await addJob(context, { ...filled.data, ...without(fields, undefined) });
      return { ...(await viewJob(context, job)), webhookUrl: await firstWebhookUrl(context, job) };
    } catch (error) {
      throw blameAnswer(TEMPLATES[template], error);
    }
  });
