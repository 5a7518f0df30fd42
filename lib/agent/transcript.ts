import { z } from "zod";

/** `started` has no result yet, or lost it with its worker. `dry` was shown by a dry run, and not made. */
export const CALL_STATES = ["done", "failed", "started", "waiting", "denied", "dry"] as const;

const callEntry = z.object({
  type: z.literal("tool-call"),
  name: z.string(),
  input: z.string(),
  output: z.string(),
  state: z.enum(CALL_STATES).optional(),
  summary: z.string().optional().describe("What the call does, in a line."),
  approvalId: z.string().optional(),
});

export const transcriptEntry = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["instructions", "prompt", "text"]), text: z.string() }),
  callEntry,
]);

export type TranscriptEntry = z.infer<typeof transcriptEntry>;
export type CallEntry = z.infer<typeof callEntry>;

export function inputText(input: unknown): string {
  return typeof input === "string" ? input : JSON.stringify(input ?? {});
}
