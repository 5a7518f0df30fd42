import { z } from "zod";
import { searchConversations } from "@/lib/conversations/search.sql";
import { scopeOf, SCOPES } from "@/lib/policy/actor";
import { resultOwnersVisibleTo } from "@/lib/policy/rights";
import { operation } from "../operation";
import { instantKey, pageInput, pageOf, positionOf, toPage } from "../paging";
import { conversationView, viewConversations } from "./view";

export const listConversations = operation("account", {
  method: "GET",
  path: "/conversations",
  summary: "List chats, and the jobs' conversations that have messages, by their latest",
})
  .input(
    z.object({
      ...pageInput,
      q: z.string().trim().max(200).optional().describe("Text to find in a title."),
      scope: z.enum(SCOPES).optional(),
    }),
  )
  .output(pageOf(conversationView))
  .handler(async ({ context, input }) => {
    const ownerIds = resultOwnersVisibleTo(context.actor).filter(
      (id) => !input.scope || scopeOf(id) === input.scope,
    );
    const position = positionOf(input.cursor);
    const after = position && { id: position.id, at: instantKey(position) };
    const rows = await searchConversations(context.store.sql, {
      ownerIds,
      q: input.q,
      after,
      limit: input.limit + 1,
    });
    const { items, nextCursor } = toPage(
      rows,
      input.limit,
      (row) => row.lastMessageAt?.toISOString() ?? null,
    );
    return { items: await viewConversations(context, items), nextCursor };
  });
