import { without } from "@/lib/base/objects";
import { invalid, isProblem, Problem } from "@/lib/base/problem";
import { templateChoice } from "@/lib/operations/templates/create-job";
import { TEMPLATE_IDS, TEMPLATES } from "@/lib/templates/catalogue";
import { blameAnswer, fillTemplate } from "@/lib/templates/fill";
import type { Template } from "@/lib/templates/template";
import { AFTER_OUTSIDE } from "@/lib/tools/exceptions";
import { addJob } from "../desk/change-jobs";
import type { Desk, JobInput } from "../desk/desk";
import { scopeAt } from "../desk/ties";
import { asJobInput, jobParameters } from "./job-parameters";
import { outcomeOf, type Arguments, type Tool } from "./tool";

/** Never a password, which would stay in the conversation. */
function keysOf({ questions }: Template): string[] {
  return Object.keys(questions).filter((key) => questions[key]?.kind !== "password");
}

const ANSWERS = [...new Set(Object.values(TEMPLATES).flatMap(keysOf))];

export const cronTemplate: Tool = {
  name: "CronTemplate",
  description: `Creates a job from a template, given its answers: ${TEMPLATE_IDS.map((id) => `${id} (${keysOf(TEMPLATES[id]).join(", ")})`).join(", ")}. Leave out what the person did not say.`,
  listing: { purpose: "Add a job from a template, in chat", except: AFTER_OUTSIDE },
  effect: "adds",
  inputSchema: {
    type: "object",
    properties: {
      template: { type: "string", enum: TEMPLATE_IDS },
      ...Object.fromEntries(ANSWERS.map((key) => [key, { type: "string" }])),
      schedule: { type: "string", description: "Only in place of the template's own, such as “every 2h”." },
      ...jobParameters(["notifyChannelId"]),
    },
    required: ["template"],
  },
  review: (desk, input) =>
    withJob(desk, input, (job) => Promise.resolve({ summary: `Add the job “${job.name}”, ${job.schedule}` })),
  run: (desk, input) =>
    withJob(desk, input, async (job) => {
      const needsPassword = typeof job.watch === "object" && job.watch?.kind === "mail";
      return outcomeOf(await addJob(desk, { ...job, enabled: !needsPassword }));
    }),
};

/** A refusal names the parameter as the model gave it. */
async function withJob<Result>(
  desk: Desk,
  { template: id, ...input }: Arguments,
  use: (job: JobInput) => Promise<Result>,
): Promise<Result> {
  const { schedule, notifyChannelId, ...answers } = without(input, "");
  const choice = templateChoice.safeParse({ template: id, answers });
  if (!choice.success) {
    const [issue] = choice.error.issues;
    throw invalid(String(issue?.path.at(-1)), issue?.message ?? "");
  }
  const template = TEMPLATES[choice.data.template];
  try {
    const filled = fillTemplate(template, choice.data.answers, await desk.operations.me.get());
    const chosen = { schedule: schedule ?? filled.schedule, notifyChannelId, scope: scopeAt(desk.place) };
    return await use(asJobInput(desk, { ...filled, ...chosen }));
  } catch (error) {
    const blamed = blameAnswer(template, error);
    if (!isProblem(blamed)) throw blamed;
    throw new Problem(blamed.code, blamed.message, blamed.field?.replace(/^answers\./, ""));
  }
}
