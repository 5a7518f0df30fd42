import { z } from "zod";
import { countOf, type Prisma } from "@/lib/db/store";
import { ownersAnsweredBy, ROLES } from "@/lib/policy/actor";
import { lackOf, resultOwnersVisibleTo, RIGHTS, type Right } from "@/lib/policy/rights";
import { restoredAt } from "@/lib/settings/hold.sql";
import { countLiveWorkers } from "@/lib/workers/workers.sql";
import { operation, type OperationContext } from "../operation";

const MOST_COUNTED = 100;

export const meView = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  grants: z.array(z.string()),
  timezone: z.string().nullable(),
  instanceTimezone: z.string(),
  alertChannelId: z.string().nullable().describe("Where alerts go, besides the app."),
  forwardChannelId: z.string().nullable().describe("Gets the results of one's jobs that have no channel."),
  lacks: z
    .record(z.enum(RIGHTS), z.string().nullable())
    .describe("For each right: why it is missing, or null."),
  limits: z.object({ jobsPerAccount: z.number(), shortestIntervalMinutes: z.number() }),
  personalJobs: z.number().describe("How many count against jobsPerAccount."),
  workerAlive: z.boolean(),
  instanceHeld: z.boolean().describe("It was restored from a backup, and its owner has yet to release it."),
  unreadConversations: z.number().describe(`Counted up to ${MOST_COUNTED}.`),
  unreadAlerts: z.number().describe(`Counted up to ${MOST_COUNTED}.`),
});

/** An owner at a time, since only then can the count stop early. */
async function countUnreadConversations(prisma: Prisma, ownerIds: string[]): Promise<number> {
  const counts = ownerIds.map((ownerId) =>
    countOf(
      prisma.Conversation.where({ ownerId })
        .where(({ lastMessageAt, unread }, { fns }) => fns.and(lastMessageAt.isNotNull(), unread.gt(0)))
        .orderBy(({ lastMessageAt }) => lastMessageAt.desc())
        .limit(MOST_COUNTED),
    ),
  );
  const total = (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
  return Math.min(total, MOST_COUNTED);
}

export async function viewMe({
  actor,
  store,
  configuration,
}: OperationContext): Promise<z.infer<typeof meView>> {
  const { prisma, sql } = store;
  const [account, { settings }, workers, personalJobs, unreadConversations, unreadAlerts] = await Promise.all(
    [
      prisma.User.firstOrThrow({ id: actor.id }),
      configuration.current(sql),
      countLiveWorkers(sql),
      countOf(prisma.Job.where({ ownerId: actor.id })),
      countUnreadConversations(prisma, resultOwnersVisibleTo(actor)),
      countOf(
        prisma.Alert.where(({ ownerId }) => ownerId.in(ownersAnsweredBy(actor)))
          .where({ readAt: null })
          .limit(MOST_COUNTED),
      ),
    ],
  );
  const lacks = Object.fromEntries(RIGHTS.map((right) => [right, lackOf(actor, right)]));
  return {
    ...account,
    grants: [...account.grants],
    instanceTimezone: settings.timezone,
    lacks: lacks as Record<Right, string | null>,
    limits: settings,
    personalJobs,
    workerAlive: workers > 0,
    instanceHeld: workers === 0 && (await restoredAt(sql)) !== null,
    unreadConversations,
    unreadAlerts,
  };
}

export const getMe = operation("account", {
  method: "GET",
  path: "/me",
  summary: "The caller's account and rights",
})
  .output(meView)
  .handler(({ context }) => viewMe(context));
