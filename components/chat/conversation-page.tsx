"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, type ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, client, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { useAction } from "@/components/api/use-action";
import { paths } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { ChatHeader } from "./chat-header";
import { AgentChoice } from "./composer/agent-choice";
import { Composer } from "./composer/composer";
import { ProjectChoice } from "./composer/project-choice";
import { useTyped } from "./composer/use-typed";
import { COLUMN, type Conversation } from "./conversation";
import { ConversationMenu } from "./conversation-menu";
import { Thread } from "./thread/thread";
import { useThread } from "./thread/use-thread";

function OpenConversation({ conversation }: { conversation: Conversation }): ReactNode {
  const { id, title, jobId, scope, model, unread } = conversation;
  const { lacks } = useMe();
  const thread = useThread(id);
  const typed = useTyped(id);
  const scroller = useRef<HTMLDivElement>(null);
  const lack = scope === "instance" && lacks.instanceJobs;

  const { mutate: markRead } = useMutation(api.conversations.markRead.mutationOptions());
  const latest = conversation.lastMessageAt?.getTime();
  useEffect(() => {
    if (unread) markRead({ id });
  }, [id, unread, latest, markRead]);

  async function send(text: string): Promise<void> {
    await client.conversations.startTurn({ id, text });
    scroller.current?.scrollTo({ top: 0 });
  }
  const retry = useAction(send);
  const stop = useAction(() => client.conversations.stop({ id }));
  const choose = useAction((chosen: string | null) => client.conversations.update({ id, model: chosen }));
  const move = useAction((projectId: string | null) => client.conversations.update({ id, projectId }));
  const swap = useAction((agent: string | null) => client.conversations.update({ id, agent }));
  const isAnswering = thread.turns.some(({ wakeUp }) => wakeUp === null);

  return (
    <>
      <ChatHeader title={title}>
        {scope === "instance" && <Badge title="Every admin can read it.">Instance</Badge>}
        {jobId && !lacks.schedule && (
          <ButtonLink size="sm" href={paths.job(jobId)}>
            View job
          </ButtonLink>
        )}
        {!lack && <ConversationMenu conversation={conversation} label="Actions for this conversation" />}
      </ChatHeader>
      <Thread
        thread={thread}
        scroller={scroller}
        ofJob={jobId !== null}
        onRetry={lack || conversation.inRoom ? undefined : retry.mutate}
      />
      {lack || conversation.inRoom ? (
        <p className="border-t p-4 text-center text-muted-foreground">
          {lack ? "Only the instance owner replies here." : "This was said in a shared room. Reply there."}
        </p>
      ) : (
        <Composer
          typed={typed}
          send={send}
          onStop={isAnswering ? () => stop.mutate() : undefined}
          model={choose.isPending ? choose.variables : model}
          onModel={choose.mutate}
        >
          {scope === "personal" && (
            <ProjectChoice
              projectId={move.isPending ? move.variables : conversation.projectId}
              onProject={move.mutate}
            />
          )}
          <AgentChoice
            scope={scope}
            agent={swap.isPending ? swap.variables : conversation.agent}
            onAgent={swap.mutate}
          />
        </Composer>
      )}
    </>
  );
}

export function ConversationPage({ id }: { id: string }): ReactNode {
  const query = useQuery(
    api.conversations.get.queryOptions({
      input: { id },
      refetchInterval: ({ state }) => (state.data ? POLL.live : false),
    }),
  );
  if (query.data) return <OpenConversation conversation={query.data} />;
  return (
    <div className={cn(COLUMN, "py-6")}>
      <Loaded query={query}>{() => null}</Loaded>
    </div>
  );
}
