import type { JSONSchema7 } from "ai";
import { z } from "zod";
import { jobInput } from "@/lib/operations/jobs/input";
import type { Desk, JobInput } from "../desk/desk";
import { BUDGET_PARAMETERS, withBudget } from "./budget-parameters";
import type { Arguments } from "./tool";
import { WATCH_PARAMETER, withWatch } from "./watch-parameter";

type Field = keyof typeof jobInput.shape;

/** The filing id of a job's own conversation, which does not exist until the job does. */
export const OWN_CONVERSATION = "own";

export const JOB_ID = { type: "string", description: "The job's id, from CronList." } as const;

const NO_SCHEDULE = "none";

/** A number cannot be given as an empty string, and null means “not given”. */
const CLEARED_BY_ZERO = ["maxRuns", "jitterSeconds", "pauseAfterFailures"];

/** Where a model needs other words than the API's. */
const DESCRIPTIONS: Partial<Record<Field, string>> = {
  name: "A short name.",
  schedule: `Such as “every 15m”, “weekdays 09:00”, “0 9 * * 1-5” or “in 10m”. “${NO_SCHEDULE}” for a job that only after or webhook starts.`,
  holidayCalendarId: "The name of a shared holiday calendar, whose dates it skips.",
  scope: "“personal” for a person's own tasks. Only the instance owner makes “instance” jobs.",
  prompt: "The task, for a model to do on each run. Give this, or message, or skill.",
  conversationSessionId: "The conversation to file the job under: an id from CronConversations.",
  notifyChannelId: "A channel's name or id, to send the results to. Usually left out.",
  agent: "An agent's name. Leave it out unless the person names one.",
  projectId:
    "The name or id of a project, for a job that needs files, commands or a check there. Else left out.",
  timezone: "An IANA zone. Leave it out for the person's own.",
  enabled: "False pauses the job, and true resumes it.",
};

/** The operation's fields as one type each, with no unions, nulls or formats: small models misread those. */
export function jobParameters(fields: Field[]): Record<string, JSONSchema7> {
  return Object.fromEntries(
    fields.flatMap((field): [string, JSONSchema7][] => {
      if (field === "budget") return Object.entries(BUDGET_PARAMETERS);
      if (field === "watch") return [[field, WATCH_PARAMETER]];
      const schema = z.toJSONSchema(jobInput.shape[field], {
        io: "input",
        unrepresentable: "any",
      }) as JSONSchema7;
      const { type, enum: choices } = plainest(schema);
      const description = DESCRIPTIONS[field] ?? schema.description;
      return [[field, { type, ...(choices && { enum: choices }), ...(description && { description }) }]];
    }),
  );
}

function plainest(schema: JSONSchema7): JSONSchema7 {
  const meant = (schema.anyOf as JSONSchema7[] | undefined)?.findLast(({ type }) => type !== "null");
  return meant ? plainest(meant) : schema;
}

/** The operation validates what this gives. */
export function asJobInput({ place }: Desk, input: Arguments): JobInput {
  const filing = input.conversationSessionId;
  const named = filing === OWN_CONVERSATION ? null : filing === "current" ? place.conversationId : undefined;
  const unscheduled = String(input.schedule).trim().toLowerCase() === NO_SCHEDULE && { schedule: null };
  return {
    ...withWatch(withBudget(input)),
    ...unscheduled,
    ...Object.fromEntries(
      CLEARED_BY_ZERO.flatMap((field) => (String(input[field]) === "0" ? [[field, null]] : [])),
    ),
    ...(named !== undefined && { conversationSessionId: named }),
  } as JobInput;
}
