import type { Prisma } from "@/lib/db/store";

/** The conversations of these owners that exist, as far as people can tell. */
export function conversationsOf(prisma: Prisma, ownerIds: string[]): Prisma["Conversation"] {
  return prisma.Conversation.where(({ ownerId }) => ownerId.in(ownerIds)).where(
    ({ deletedAt, lastMessageAt }, { fns }) => fns.or(deletedAt.isNull(), lastMessageAt.isNotNull()),
  );
}
