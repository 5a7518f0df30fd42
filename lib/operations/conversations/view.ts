import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import { conversationsOf } from "@/lib/conversations/visible";
import type { Conversation } from "@/lib/db/rows";
import { JOB_STATUSES } from "@/lib/jobs/definitions";
import { jobsFiledUnder } from "@/lib/jobs/filing.sql";
import { statusOf } from "@/lib/jobs/job";
import { isWakeUp } from "@/lib/jobs/wake-ups";
import { ownersVisibleTo, scopeOf, SCOPES } from "@/lib/policy/actor";
import { demandControlOfJob, lackOf, resultOwnersVisibleTo } from "@/lib/policy/rights";
import type { OperationContext } from "../operation";

export const conversationView = z.object({
  id: z.string(),
  title: z.string(),
  scope: z.enum(SCOPES),
  jobId: z.string().nullable().describe("The job whose own conversation this is; it may have been removed."),
  model: z.string().nullable().describe("The model that answers here; none takes the default."),
  projectId: z.string().nullable(),
  agent: z.string().nullable().describe("The agent that answers here, if any."),
  inRoom: z.boolean().describe("It records what was asked in a shared room, and takes no messages here."),
  unread: z.number(),
  jobs: z
    .array(
      z.object({
        id: z.string(),
        name: z.string(),
        status: z.enum(JOB_STATUSES),
        wakeUp: z.boolean(),
        nextRunAt: z.date().nullable(),
        conversationId: z.string().describe("Where its results land."),
        unread: z.number().describe("In that conversation."),
      }),
    )
    .describe("The jobs that are filed here, up to 50."),
  lastMessageAt: z.date().nullable(),
  createdAt: z.date(),
});

type ConversationView = z.infer<typeof conversationView>;

export async function viewConversations(
  { store, actor }: OperationContext,
  rows: Conversation[],
): Promise<ConversationView[]> {
  const ids = rows.map(({ id }) => id);
  const filed = lackOf(actor, "schedule") ? [] : await jobsFiledUnder(store.sql, ids, ownersVisibleTo(actor));
  const byFiling = Map.groupBy(filed, (job) => job.conversationSessionId);
  return rows.map((row) => ({
    ...row,
    scope: scopeOf(row.ownerId),
    jobs: (byFiling.get(row.id) ?? []).map((job) => ({
      ...job,
      status: statusOf(job),
      wakeUp: isWakeUp(job),
    })),
  }));
}

export async function viewConversation(
  context: OperationContext,
  row: Conversation,
): Promise<ConversationView> {
  return (await viewConversations(context, [row]))[0] as ConversationView;
}

export async function visibleConversation(
  { store, actor }: OperationContext,
  id: string,
): Promise<Conversation> {
  const conversation = await conversationsOf(store.prisma, resultOwnersVisibleTo(actor)).first({ id });
  if (!conversation) throw notFound("conversation");
  return conversation;
}

/** An instance job may read its conversation with the instance owner's rights, so only they write there. */
export async function controlledConversation(context: OperationContext, id: string): Promise<Conversation> {
  const conversation = await visibleConversation(context, id);
  demandControlOfJob(context.actor, conversation);
  return conversation;
}
