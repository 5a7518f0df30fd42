import { AFTER_OUTSIDE } from "@/lib/tools/exceptions";
import { removeJob } from "../desk/change-jobs";
import { jobAt } from "../desk/desk";
import { JOB_ID } from "./job-parameters";
import type { Tool } from "./tool";

export const cronRemove: Tool = {
  name: "CronRemove",
  description: "Removes a job for good, and stops its run. To stop it for now, pause it with CronUpdate.",
  listing: { purpose: "Remove a job, in chat", except: AFTER_OUTSIDE },
  effect: "alters",
  inputSchema: { type: "object", properties: { id: JOB_ID }, required: ["id"] },
  review: async (desk, { id }) => ({ summary: `Remove the job “${(await jobAt(desk, String(id))).name}”` }),
  async run(desk, input) {
    const { id, name } = await removeJob(desk, String(input.id));
    return { answer: { id, name, status: "removed", nextSlots: [] } };
  },
};
