import { WAKE_UP_TOOL } from "@/lib/agent/abilities";
import { without } from "@/lib/base/objects";
import { Problem } from "@/lib/base/problem";
import { jobInput } from "@/lib/operations/jobs/input";
import { AFTER_OUTSIDE, FOR_JOBS } from "@/lib/tools/exceptions";
import { cautionOver } from "../desk/caution";
import { addJob, agentFor, changeJob, removeJob } from "../desk/change-jobs";
import { jobAt, type JobInput } from "../desk/desk";
import { oneShotOf } from "../desk/one-shot";
import { scopeAt } from "../desk/ties";
import { asJobInput, jobParameters } from "./job-parameters";
import { outcomeOf, type Tool } from "./tool";

const ID = { type: "string", description: "The job's id, from CronList." } as const;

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

export const scheduleWakeup: Tool = {
  ...WAKE_UP_TOOL,
  listing: { purpose: "Set a wake-up", except: AFTER_OUTSIDE },
  effect: "adds",
  review: (_desk, { name, when }) =>
    Promise.resolve({ summary: `Set the wake-up “${String(name)}”, ${oneShotOf(String(when)).text}` }),
  async run(desk, { when, ...input }) {
    const scope = scopeAt(desk.place);
    const saved = await addJob(desk, { ...input, scope, schedule: oneShotOf(String(when)).text } as JobInput);
    if (!desk.place.conversationId) {
      saved.job.warnings.push(
        "There is no conversation here to resume, so the result goes to the job's own.",
      );
    }
    return outcomeOf(saved);
  },
};

export const cronUpdate: Tool = {
  name: "CronUpdate",
  description:
    "Changes, pauses or resumes a job. Give only the fields to change; an empty string, or 0 for a limit, clears one.",
  listing: { purpose: "Change a job, in chat", except: FOR_JOBS },
  effect: "alters",
  inputSchema: {
    type: "object",
    properties: { id: ID, ...jobParameters(jobInput.keyof().options) },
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

export const cronRemove: Tool = {
  name: "CronRemove",
  description: "Removes a job for good, and stops its run. To stop it for now, pause it with CronUpdate.",
  listing: { purpose: "Remove a job, in chat", except: AFTER_OUTSIDE },
  effect: "alters",
  inputSchema: { type: "object", properties: { id: ID }, required: ["id"] },
  review: async (desk, { id }) => ({ summary: `Remove the job “${(await jobAt(desk, String(id))).name}”` }),
  async run(desk, input) {
    const { id, name } = await removeJob(desk, String(input.id));
    return { answer: { id, name, status: "removed", nextSlots: [] } };
  },
};
