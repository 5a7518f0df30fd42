import { Problem } from "@/lib/base/problem";
import { jobInput } from "@/lib/operations/jobs/input";
import { FOR_JOBS } from "@/lib/tools/exceptions";
import { cautionOver } from "../desk/caution";
import { changeJob } from "../desk/change-jobs";
import { jobAt } from "../desk/desk";
import { asJobInput, JOB_ID, jobParameters } from "./job-parameters";
import { outcomeOf, type Tool } from "./tool";

export const cronUpdate: Tool = {
  name: "CronUpdate",
  description:
    "Changes, pauses or resumes a job. Give only the fields to change; an empty string, or 0 for a limit, clears one.",
  listing: { purpose: "Change a job, in chat", except: FOR_JOBS },
  effect: "alters",
  inputSchema: {
    type: "object",
    properties: { id: JOB_ID, ...jobParameters(jobInput.keyof().options) },
    required: ["id"],
  },
  async review(desk, { id, ...change }) {
    const job = await jobAt(desk, String(id));
    const caution = await cautionOver(desk, job, asJobInput(desk, change));
    // With the revision, an approval lapses if the job is edited meanwhile.
    return { summary: `Change the job “${job.name}” (revision ${job.revision})`, caution };
  },
  async run(desk, { id, ...change }) {
    if (Object.keys(change).length === 0)
      throw new Problem(
        "invalid-input",
        "Give a field to change. An empty string clears one; null does not.",
      );
    return outcomeOf(await changeJob(desk, String(id), asJobInput(desk, change)));
  },
};
