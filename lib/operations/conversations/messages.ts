import { z } from "zod";
import { liveTurns } from "@/lib/conversations/live-turns.sql";
import { id } from "../fields";
import { operation } from "../operation";
import { instantKey, pageInput, pageOf, positionOf, toPage } from "../paging";
import { messageView, turnView, viewMessages } from "./message-view";
import { visibleConversation } from "./view";

export const listMessages = operation("account", {
  method: "GET",
  path: "/conversations/{id}/messages",
  summary: "List a conversation's messages, and the turns in progress",
})
  .input(z.object({ id, ...pageInput }))
  .output(
    pageOf(messageView).extend({ turns: z.array(turnView).describe("In the order in which they speak.") }),
  )
  .handler(async ({ context, input }) => {
    const { id: conversationId } = await visibleConversation(context, input.id);
    // Turns first: one that ends between the two reads is then seen twice, which can be told, and never missed.
    const turns = await liveTurns(context.database, conversationId);
    const after = positionOf(input.cursor);
    const rows = await context.store.prisma.Message.where({ conversationId })
      .orderBy([({ createdAt }) => createdAt.desc(), ({ id }) => id.desc()])
      .with((messages) => after && messages.cursor({ createdAt: instantKey(after), id: after.id }))
      .limit(input.limit + 1)
      .all();
    const { items, nextCursor } = toPage(rows, input.limit, (row) => row.createdAt.toISOString());
    return {
      items: await viewMessages(context.store, items),
      nextCursor,
      turns: turns.filter((turn) => !rows.some((row) => row.id === turn.id)),
    };
  });
