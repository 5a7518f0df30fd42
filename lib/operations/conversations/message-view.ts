import { z } from "zod";
import type { Cue, Part } from "@/lib/conversations/answer";
import type { Message } from "@/lib/db/rows";
import type { Tables } from "@/lib/db/store";

const text = z.string().nullable();

const parts = z.array(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({
      type: z.literal("tool"),
      name: z.string(),
      input: z.string(),
      output: text,
      failed: z.boolean(),
      waiting: z.boolean().optional().describe("It has no answer from the person, and so has not been made."),
      approvalId: z.string().optional().describe("Set if the call was put to the person."),
    }),
    z.object({ type: z.literal("job"), jobId: z.string(), name: z.string() }),
  ]),
);

export const messageView = z.object({
  id: z.string(),
  role: z.enum(["user", "assistant"]),
  kind: z.enum(["user", "answer", "result", "failure"]).describe("A result or a failure is a run's."),
  text: z.string(),
  parts: parts.describe("The text, with the tool calls and the jobs that they touched, in order."),
  error: text.describe("Why an answer ends early."),
  wakeUp: z.boolean(),
  jobName: text,
  runId: text.describe("Null once History has dropped the run."),
  createdAt: z.date(),
});

export const turnView = z.object({
  id: z.string().describe("The id that its message will have; for a wake-up, also its run's."),
  running: z.boolean().describe("False while it waits behind another."),
  prompt: text.describe("What was asked, until the turn begins and it becomes a message."),
  wakeUp: text.describe("The wake-up's name, if it is one."),
  parts,
});

export async function viewMessages(
  { prisma }: Tables,
  rows: Message[],
): Promise<z.infer<typeof messageView>[]> {
  const ids = rows.map(({ id }) => id);
  const runs = await prisma.Run.where(({ id }) => id.in(ids))
    .select("id", "jobName")
    .all();
  const jobNames = new Map(runs.map(({ id, jobName }) => [id, jobName]));
  return rows.map((row) => ({
    ...row,
    role: row.kind === "user" ? "user" : "assistant",
    parts: (row.parts as Part[] | null) ?? [{ type: "text", text: row.text }],
    wakeUp: row.cue !== null,
    jobName: (row.cue as Cue | null)?.name ?? jobNames.get(row.id) ?? null,
    runId: jobNames.has(row.id) ? row.id : null,
  }));
}
