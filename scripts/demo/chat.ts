import { newId } from "@/lib/base/ids";
import { textOf, type Part } from "@/lib/conversations/answer";
import type { Job, NewRow } from "@/lib/db/rows";
import type { Tables } from "@/lib/db/store";
import { dayOf } from "@/lib/usage/day";
import { CHAT } from "@/lib/usage/definitions";
import { addUsage } from "@/lib/usage/record.sql";
import { CHAT_JOB } from "./model-jobs";
import { usageOf } from "./past-runs";
import { markedAsSample, sampleNamed } from "./sample";
import type { Stage } from "./stage";

/** The conversation in which one of the jobs is said to have been asked for. */
export async function writeChat(
  { prisma, sql }: Tables,
  { team }: Stage,
  jobs: Job[],
  zone: string,
): Promise<void> {
  const { id: jobId, name, schedule, prompt } = sampleNamed(jobs, CHAT_JOB);
  const { createdAt } = await prisma.Job.firstOrThrow({ id: jobId });
  const at = createdAt.getTime();
  const parts: Part[] = [
    {
      type: "tool",
      name: "CronAdd",
      input: JSON.stringify({ name, schedule, prompt }),
      output: "Saved.",
      failed: false,
    },
    { type: "job", jobId, name },
    { type: "text", text: markedAsSample("Done. You will get the plan every day at 07:30.") },
  ];
  const usage = usageOf(2);
  const text = "Every morning at 7:30, read my notes and tell me what to do first.";
  const conversationId = newId(at);
  const messages: NewRow<"Message">[] = [
    { id: newId(at - 5_000), conversationId, kind: "user", text, createdAt: new Date(at - 5_000) },
    { id: newId(at), conversationId, kind: "answer", text: textOf(parts), parts, usage, createdAt },
  ];
  const ownerId = team.owner.id;
  const title = "Setting up a morning plan";
  await prisma.Conversation.create({
    id: conversationId,
    ownerId,
    title,
    createdAt,
    lastMessageAt: createdAt,
  });
  await prisma.Message.createAndCount(messages);
  await addUsage(sql, [{ ...CHAT, ...usage, ownerId, runs: 1 }], dayOf(at, zone));
}
