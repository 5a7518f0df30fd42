import { CalendarClock, MessagesSquare } from "lucide-react";
import type { Me } from "@/components/account/me";
import { client } from "@/components/api/client";
import { useSearch, type Source } from "@/components/api/use-search";
import type { Conversation } from "@/components/chat/conversation";
import { jobSource } from "@/components/jobs/job-source";
import { paths } from "@/components/shell/paths";
import type { ChoiceGroup } from "@/components/ui/choice-list";
import type { Controls } from "./controls";

const LIMIT = 6;

const JOBS = jobSource({ limit: LIMIT });

const CONVERSATIONS: Source<Conversation> = {
  key: ["conversations"],
  find: (q) => client.conversations.list({ q, limit: LIMIT }),
  labelOf: ({ title }) => title,
};

/** The jobs and conversations that the server finds for this person. */
export function useFoundGroups(
  me: Me,
  text: string,
  { go, enter }: Controls,
): { groups: ChoiceGroup[]; status?: string } {
  const hasWords = text.trim() !== "";
  const jobs = useSearch(JOBS, text, hasWords && !me.lacks.schedule);
  const conversations = useSearch(CONVERSATIONS, text, hasWords);
  const jobChoices = jobs.items.map((job) => ({
    key: `job ${job.id}`,
    label: job.name,
    hint: JOBS.hintOf?.(job),
    icon: <CalendarClock />,
    pick: () => enter(job),
  }));
  const conversationChoices = conversations.items.map(({ id, title }) => ({
    key: `conversation ${id}`,
    label: title,
    icon: <MessagesSquare />,
    pick: () => go(paths.conversation(id)),
  }));
  return {
    groups: [
      { heading: "Jobs", choices: jobChoices },
      { heading: "Conversations", choices: conversationChoices },
    ],
    status: jobs.status ?? conversations.status,
  };
}
