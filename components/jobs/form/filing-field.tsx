import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { api, client } from "@/components/api/client";
import type { Source } from "@/components/api/use-search";
import type { Conversation } from "@/components/chat/conversation";
import { SearchField } from "@/components/forms/search-field";
import type { JobValues } from "./values";

const CHATS: Source<Conversation> = {
  key: ["chats"],
  async find(q) {
    const page = await client.conversations.list({ q, scope: "personal" });
    return { ...page, items: page.items.filter(({ jobId }) => jobId === null) };
  },
  labelOf: ({ title }) => title,
};

export function FilingField(): ReactNode {
  const id = useWatch<JobValues, "conversationSessionId">({ name: "conversationSessionId" });
  const { data, error } = useQuery(api.conversations.get.queryOptions({ input: id ? { id } : skipToken }));
  return (
    <SearchField
      name="conversationSessionId"
      label="File under"
      help="Where Chat lists the job. It does not change where results go."
      source={CHATS}
      prompt="Find a conversation"
      none="The conversation that gets its results"
      given={error ? "Another conversation" : data?.title}
    />
  );
}
