import { z } from "zod";
import { transcriptEntry } from "@/lib/agent/transcript";
import { RUN_REASONS, RUN_STATUSES } from "@/lib/runs/definitions";

const text = z.string().nullable();

export const dryRunReport = z.object({
  status: z.enum(RUN_STATUSES).describe("What History would have said."),
  reason: z.enum(RUN_REASONS).nullable(),
  error: text,
  checkOutput: text,
  readOutside: z.boolean().describe("It read content that may be trying to instruct a model."),
  prompt: z
    .array(z.object({ role: z.enum(["system", "user", "assistant"]), text: z.string() }))
    .describe("The messages of the first call, exactly as the model was sent them."),
  steps: z.array(transcriptEntry).describe("What the model said and called. No call that writes was made."),
  message: text.describe("The Markdown that the job's conversation would get."),
  channel: z
    .object({
      name: z.string(),
      kind: z.string(),
      parts: z.array(z.object({ markup: z.string(), plain: z.string() })),
    })
    .nullable()
    .describe("The same as it would arrive on the job's channel."),
  model: text,
  inputTokens: z.number(),
  outputTokens: z.number(),
  cost: z.number().nullable(),
});

export type DryRunReport = z.infer<typeof dryRunReport>;

export function reportOfNothing(status: DryRunReport["status"], error: string | null): DryRunReport {
  return {
    status,
    reason: null,
    error,
    checkOutput: null,
    readOutside: false,
    prompt: [],
    steps: [],
    message: null,
    channel: null,
    model: null,
    inputTokens: 0,
    outputTokens: 0,
    cost: null,
  };
}
