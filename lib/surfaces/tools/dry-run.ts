import { setTimeout as sleep } from "node:timers/promises";
import { without } from "@/lib/base/objects";
import { Problem } from "@/lib/base/problem";
import { excerpt } from "@/lib/base/text";
import { FOR_JOBS } from "@/lib/tools/exceptions";
import { cautionOver } from "../desk/caution";
import { agentFor } from "../desk/change-jobs";
import { jobAt, type Desk, type Job, type JobInput } from "../desk/desk";
import { idsNamedIn } from "../desk/named-ids";
import { asJobInput, jobParameters } from "./job-parameters";
import type { Arguments, Tool, ToolOutcome } from "./tool";

// MCP clients commonly give up on a call after a minute.
const LONGEST_WAIT_MS = 45_000;
const NEXT_LOOK_MS = 200;
const TOLD_CHARS = 4_000;

export const cronDryRun: Tool = {
  name: "CronDryRun",
  description:
    "Tries a job now, and gives the message that it would send. Nothing is written or sent. Give id for a saved job, and any field to try in place of its own.",
  listing: { purpose: "Try a job, in chat", except: FOR_JOBS },
  effect: "adds",
  inputSchema: {
    type: "object",
    properties: {
      id: {
        type: "string",
        description: "A job's id, from CronList. Leave it out for one that is not saved.",
      },
      ...jobParameters([
        "prompt",
        "message",
        "skill",
        "params",
        "check",
        "watch",
        "model",
        "agent",
        "projectId",
        "notifyChannelId",
      ]),
      input: {
        type: "string",
        description: "Stands for a webhook's body, or the result of the job it follows.",
      },
      dryRunId: { type: "string", description: "Only to wait again for one that had not finished." },
    },
  },
  async review(desk, input) {
    if (input.dryRunId) return { summary: "Wait for a dry run", changesJobs: false };
    const { job, caution } = await trialOf(desk, input);
    return {
      summary: job ? `Try the job “${job.name}” (revision ${job.revision})` : "Try a job that is not saved",
      caution,
    };
  },
  async run(desk, input) {
    // Whoever asks in a shared place could otherwise show a personal one there.
    if (input.dryRunId && desk.place.shared)
      throw new Problem("forbidden", "Others read this conversation. Start a new dry run.");
    if (input.dryRunId) return awaitReport(desk, input.dryRunId as string);
    const { job, change, caution } = await trialOf(desk, input);
    if (caution && !desk.place.ruled)
      throw new Problem("forbidden", `${caution} Ask the person to press Dry run on its page.`);

    const { id } = await desk.operations.dryRuns.create({
      ...change,
      ...(await idsNamedIn(desk, change)),
      input: input.input as string | undefined,
      jobId: job?.id,
      revision: job?.revision,
    });
    return awaitReport(desk, id);
  },
};

async function trialOf(
  desk: Desk,
  { id, dryRunId: _dryRunId, input: _input, ...fields }: Arguments,
): Promise<{ job: Job | null; change: Partial<JobInput>; caution: string | undefined }> {
  const job = id ? await jobAt(desk, id as string) : null;
  const given = asJobInput(desk, without(fields, ""));
  const unsaved = {
    ...given,
    schedule: "daily 09:00",
    scope: desk.place.shared ? "instance" : "personal",
  } as const;
  const change = job ? given : { ...unsaved, agent: agentFor(desk, unsaved) };
  // Its check really runs, so trying a paused job is as much as resuming it.
  return { job, change, caution: await cautionOver(desk, job, { ...change, enabled: true }) };
}

async function awaitReport({ operations }: Desk, id: string): Promise<ToolOutcome> {
  const began = performance.now();
  while (performance.now() - began < LONGEST_WAIT_MS) {
    const { report } = await operations.dryRuns.get({ id });
    if (!report) {
      // Not in the head of a `for`, where Turbopack takes it for dead code and drops the import.
      await sleep(NEXT_LOOK_MS);
      continue;
    }
    const { status, reason, error, message, channel, steps, inputTokens, outputTokens, cost, readOutside } =
      report;
    const answer = {
      status,
      reason: reason ?? undefined,
      error: error ?? undefined,
      message: message && excerpt(message, TOLD_CHARS),
      channel: channel ? { name: channel.name, parts: channel.parts.length } : undefined,
      toolCalls: steps.flatMap((step) =>
        step.type === "tool-call" ? { call: step.summary ?? step.name, state: step.state } : [],
      ),
      tokens: inputTokens + outputTokens,
      dollars: cost ?? "unknown",
    };
    return { answer, fromOutside: readOutside };
  }
  return {
    answer: { status: "unfinished", dryRunId: id, notes: ["Call again with dryRunId to wait for it."] },
  };
}
