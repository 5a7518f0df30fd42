import { without } from "@/lib/base/objects";
import { FOR_JOBS } from "@/lib/tools/exceptions";
import { cautionOver } from "../desk/caution";
import { addJob, agentFor } from "../desk/change-jobs";
import { asJobInput, jobParameters } from "./job-parameters";
import { outcomeOf, type Tool } from "./tool";

export const cronAdd: Tool = {
  name: "CronAdd",
  description: "Creates a scheduled job. Call CronList first, to avoid a duplicate.",
  listing: { purpose: "Add a job, in chat", except: FOR_JOBS },
  effect: "adds",
  inputSchema: {
    type: "object",
    properties: jobParameters([
      ...([
        "name",
        "schedule",
        "prompt",
        "scope",
        "conversationSessionId",
        "message",
        "skill",
        "params",
      ] as const),
      ...(["hours", "timezone", "enabled", "model", "agent", "notifyChannelId", "plain", "check"] as const),
      ...(["startsAt", "endsAt", "maxRuns", "skipDates", "holidayCalendarId", "jitterSeconds"] as const),
      ...(["catchUp", "pauseAfterFailures", "after", "webhook"] as const),
      "projectId",
      "watch",
      "budget",
    ]),
    // Not the prompt, since a message or a skill may stand in for it.
    required: ["name", "schedule", "scope", "conversationSessionId"],
  },
  async review(desk, input) {
    const job = asJobInput(desk, without(input, ""));
    const caution = await cautionOver(desk, null, { ...job, agent: agentFor(desk, job) });
    return { summary: `Add the job “${job.name}”, ${job.schedule}`, caution };
  },
  async run(desk, input) {
    return outcomeOf(await addJob(desk, asJobInput(desk, without(input, ""))));
  },
};
