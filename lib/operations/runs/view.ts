import { z } from "zod";
import { transcriptEntry } from "@/lib/agent/transcript";
import { notFound } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { DELIVERY_STATUSES } from "@/lib/delivery/definitions";
import { deliveriesOfRuns } from "@/lib/delivery/history.sql";
import { actionOf } from "@/lib/jobs/action";
import { watchOf } from "@/lib/jobs/check";
import { scopeOf, SCOPES } from "@/lib/policy/actor";
import { RUN_REASONS, RUN_STATUSES, RUN_TRIGGERS } from "@/lib/runs/definitions";
import { readRun, type RunSummary } from "@/lib/runs/history.sql";
import { watchView } from "../watches/input";

const text = z.string().nullable();
const date = z.date().nullable();

export const deliveryView = z.object({
  id: z.string(),
  kind: z.string().describe("“conversation”, or the kind of channel."),
  destination: z.string(),
  channelId: text,
  conversationId: text,
  status: z.enum(DELIVERY_STATUSES),
  failures: z.number(),
  unknownSends: z.number().describe("Sends that got no answer, and so may have arrived too."),
  parts: z.number().nullable().describe("How many messages it is split into, once it has been tried."),
  partsSent: z.number(),
  error: text,
  nextAttemptAt: date,
  deliveredAt: date,
});

export const runSummaryView = z.object({
  id: z.string(),
  jobId: z.string(),
  jobName: z.string(),
  scope: z.enum(SCOPES),
  trigger: z.enum(RUN_TRIGGERS),
  source: z
    .object({ runId: z.string(), jobId: z.string(), jobName: z.string() })
    .nullable()
    .describe("The run whose success triggered this one."),
  status: z.enum(RUN_STATUSES),
  reason: z.enum(RUN_REASONS).nullable(),
  scheduledFor: z.date(),
  late: z.boolean(),
  missedCount: z.number().nullable().describe("How many slots a missed run stands for."),
  missedUntil: date,
  createdAt: z.date(),
  startedAt: date,
  finishedAt: date,
  activeMs: z
    .number()
    .describe("What its ended stages took, with no wait for a worker, a retry or an approval."),
  retryAt: date.describe("When a queued run makes its next attempt."),
  awaitsProvider: z.boolean().describe("Queued because its provider is at maxConcurrent."),
  output: text,
  truncated: z.boolean().describe("The reply was cut off by a token limit."),
  error: text.describe("Why it failed, was skipped or was stopped."),
  model: text,
  inputTokens: z.number(),
  outputTokens: z.number(),
  cost: z.number().nullable().describe("In US dollars; null if unknown."),
  deliveries: z.array(deliveryView),
});

export const runView = runSummaryView.extend({
  job: z
    .object({
      schedule: text,
      timezone: text,
      prompt: text,
      message: text,
      skill: text,
      params: text,
      slash: text,
      check: text,
      agent: text.default(null),
      watch: watchView.nullable(),
    })
    .describe("The job as it was when the run was made."),
  jobExists: z.boolean(),
  readOutside: z.boolean().describe("Its model read outside content, or what came of some."),
  input: text.describe("What its trigger gave it."),
  checkOutput: text,
  attempts: z
    .array(
      z.object({
        startedAt: z.coerce.date(),
        finishedAt: z.coerce.date(),
        error: text,
        model: z.string().optional(),
        entries: z.number().optional().describe("How many entries the transcript had by its end."),
      }),
    )
    .describe("One for each retry, fallback and resumption after an approval."),
  transcript: z.array(transcriptEntry),
});

export async function viewRuns<Run extends RunSummary>(
  sql: Sql,
  { channels }: Configuration,
  runs: Run[],
): Promise<(Run & Pick<z.infer<typeof runSummaryView>, "scope" | "deliveries">)[]> {
  const deliveries = await deliveriesOfRuns(
    sql,
    runs.map((run) => run.id),
  );
  return runs.map((run) => ({
    ...run,
    scope: scopeOf(run.ownerId),
    deliveries: (deliveries.get(run.id) ?? []).map((delivery) => {
      if (!delivery.channelId)
        return { ...delivery, kind: "conversation", destination: "The job's conversation" };
      const channel = channels.get(delivery.channelId);
      return {
        ...delivery,
        kind: channel?.kind ?? "removed",
        destination: channel?.name ?? "A removed channel",
      };
    }),
  }));
}

export async function viewRun(
  sql: Sql,
  configuration: Configuration,
  id: string,
  ownerIds: string[],
): Promise<z.infer<typeof runView>> {
  const [run] = await viewRuns(sql, configuration, await readRun(sql, id, ownerIds));
  if (!run) throw notFound("run");
  return { ...run, job: { ...run.job, ...actionOf(run.job), watch: watchOf(run.job) } };
}
