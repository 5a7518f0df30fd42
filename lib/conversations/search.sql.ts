import type { Sql } from "@/lib/db/database";
import type { Conversation } from "@/lib/db/rows";
import { Parameters } from "@/lib/db/parameters";
import { searchedPage } from "@/lib/db/search";

interface ConversationSearch {
  ownerIds: string[];
  q?: string;
  after: { id: string; at: Date } | null;
  limit: number;
}

/** Those that have messages, by their latest. */
export async function searchConversations(
  sql: Sql,
  { ownerIds, q, after, limit }: ConversationSearch,
): Promise<Conversation[]> {
  if (ownerIds.length === 0) return [];
  const parameters = new Parameters();
  const listed = after
    ? `("lastMessageAt", id) < (${parameters.add(after.at)}::timestamptz, ${parameters.add(after.id)}::uuid)`
    : "true";
  const rowsOf = (owner: string, conversations = "conversations"): string =>
    `select * from ${conversations} c where "ownerId" = ${owner} and "lastMessageAt" is not null and ${listed}`;
  const matchesOf = (owner: string, holds: string): string =>
    rowsOf(
      owner,
      `(${rowsOf(owner)} and id in (select id from conversation_titles where ${holds}) offset 0)`,
    );
  const list = { ownerIds, rowsOf, order: `"lastMessageAt" desc, id desc`, limit };
  return sql(searchedPage(parameters, list, { q, text: "search_text(title)", matchesOf }), parameters.values);
}
