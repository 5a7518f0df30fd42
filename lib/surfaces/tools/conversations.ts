import { Problem } from "@/lib/base/problem";
import { jobParameters, OWN_CONVERSATION } from "./job-parameters";
import type { Tool } from "./tool";

const MOST_CONVERSATIONS = 20;
export const cronConversations: Tool = {
  name: "CronConversations",
  description: "Lists the conversations that a job may be filed under. CronAdd needs one of their ids.",
  listing: { purpose: "List conversations, in chat" },
  effect: "reads",
  inputSchema: { type: "object", properties: jobParameters(["scope"]) },
  async run({ operations, place }, { scope = "personal" }) {
    const { lacks } = await operations.me.get();
    const lack = lacks.schedule ?? (scope === "instance" && lacks.instanceJobs);
    if (lack) throw new Problem("forbidden", lack);

    const { conversationId, shared } = place;
    const { items } = await operations.conversations.list({
      limit: MOST_CONVERSATIONS,
      scope: shared ? "instance" : scope === "instance" ? undefined : "personal",
    });
    const current = conversationId ? [await operations.conversations.get({ id: conversationId })] : [];
    const conversations = [...current, ...items.filter(({ id }) => id !== conversationId)].map(
      ({ id, title }) => ({
        id,
        title,
        current: id === conversationId,
      }),
    );
    const own = { id: OWN_CONVERSATION, title: "A new conversation, named after the job", current: false };
    return { answer: { conversations: [...conversations, own] } };
  },
};
