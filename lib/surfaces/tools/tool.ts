import type { BuiltIn, Deed, Review, ToolDefinition } from "@/lib/agent/abilities";
import { invalid } from "@/lib/base/problem";
import { describeBounds, formatInstant } from "@/lib/schedule";
import type { SavedJob } from "../desk/change-jobs";
import type { Desk, Job } from "../desk/desk";
import { routeOf, slotsOf } from "../desk/wording";

const SLOTS_TOLD = 3;

const SECRET_URL =
  "Its webhook URL is a secret, so it is not given here. The person gets one on the job's page, with New URL.";

export type Arguments = Record<string, unknown>;

export interface ToolOutcome extends Pick<Deed, "job" | "notice" | "fromOutside"> {
  /** Given to the model as JSON. */
  answer: object;
}

export interface Tool extends BuiltIn {
  /** For MCP clients, which ask their user before anything but a read. */
  effect: "reads" | "adds" | "alters";
  /** For a tool that changes jobs, or may. It has no effect. */
  review?(desk: Desk, input: Arguments): Promise<Omit<Review, "changesJobs"> & Partial<Review>>;
  run(desk: Desk, input: Arguments): Promise<ToolOutcome>;
}

/** Small models fill in what they do not mean with null, quote their booleans and capitalise a choice. */
export function argumentsFor({ name, inputSchema }: ToolDefinition, input: unknown): Arguments {
  const { properties = {}, required = [] } = inputSchema;
  const given: Arguments = {};
  // They also make up a parameter for a tool that has none, where it can do no harm.
  if (Object.keys(properties).length === 0) return given;
  for (const [key, value] of Object.entries(typeof input === "object" && input !== null ? input : {})) {
    if (value === null) continue;
    const property = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (typeof property !== "object") {
      const known = Object.keys(properties).join(", ");
      throw invalid(key, `${name} has no such parameter. Its parameters are: ${known}.`);
    }
    const isClearable = property.type === "object" || (property.type === "string" && !property.enum);
    if (!isClearable && value === "") continue;
    if (property.enum && typeof value === "string") {
      given[key] = value.trim().toLowerCase();
      continue;
    }
    const isQuoted =
      property.type !== "string" && typeof value === "string" && /^(true|false|[1-9]\d*)$/i.test(value);
    given[key] = isQuoted ? JSON.parse(value.toLowerCase()) : value;
  }
  const missing = required.find((key) => given[key] === undefined || given[key] === "");
  if (!missing) return given;
  const { description = "" } = properties[missing] as { description?: string };
  throw invalid(missing, `It is required. ${description}`.trim());
}

export function summaryOf(job: Job): object {
  const bounds = describeBounds(job);
  return {
    id: job.id,
    name: job.name,
    scope: job.scope,
    schedule: job.schedule,
    ...((job.after ?? job.webhook) && { runs: job.description, after: job.after ?? undefined }),
    ...(bounds.length > 0 && { bounds }),
    ...(job.skippedSlot && { skips: formatInstant(job.skippedSlot.getTime(), job.effectiveTimezone) }),
    status: job.status,
    watch: job.watch ?? undefined,
    ...(job.stopped && { stopped: job.stopped }),
    timezone: job.effectiveTimezone,
    nextSlots: slotsOf(job, SLOTS_TOLD),
    resultsGoTo: routeOf(job),
  };
}

export function outcomeOf({ job, notice }: SavedJob): ToolOutcome {
  const notes = [
    ...(notice ? [notice] : []),
    ...("webhookUrl" in job && job.webhookUrl ? [SECRET_URL] : []),
    ...job.warnings,
  ];
  return { answer: { ...summaryOf(job), ...(notes.length > 0 && { notes }) }, job, notice };
}
