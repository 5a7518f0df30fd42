"use client";

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { api, client, POLL, type Outputs } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { useAction } from "@/components/api/use-action";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { RelativeTime } from "@/components/time/instant";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { LinkChatDialog } from "./link-chat-dialog";

type Links = Outputs["linkedChats"]["list"];

function LinkLine({ link }: { link: Links["items"][number] }): ReactNode {
  return (
    <li className="flex items-center gap-3 px-3 py-2.5">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">
          <bdi>{link.name}</bdi>
        </p>
        <p className="text-xs text-muted-foreground">
          {link.botName ? `With ${link.botName}` : <span className="text-danger">Its bot was removed</span>} ·
          Linked <RelativeTime at={link.createdAt} />
        </p>
      </div>
      <DialogButton
        size="sm"
        aria-label={`Unlink ${link.name}`}
        dialog={(close) => (
          <ConfirmDialog
            title={`Unlink ${link.name}?`}
            description="The bot stops answering that account. Jobs that report there keep their results in Belfry until you give them another channel."
            confirm="Unlink"
            act={() => client.channels.remove({ id: link.id })}
            onClose={close}
          />
        )}
      >
        Unlink
      </DialogButton>
    </li>
  );
}

export function LinkedChats(): ReactNode {
  const queries = useQueryClient();
  const issue = useAction(async () => ({
    before: (await client.linkedChats.list()).items.map(({ id }) => id),
    ...(await client.linkedChats.issueCode()),
  }));
  const query = useQuery(
    api.linkedChats.list.queryOptions({ refetchInterval: issue.data ? POLL.live : POLL.background }),
  );
  const bots = query.data?.bots ?? [];
  function close(): void {
    issue.reset();
    void queries.invalidateQueries({ queryKey: api.channels.key() });
  }

  return (
    <Section
      title="Linked chats"
      description="Talk to Belfry from Telegram, Slack or Discord, and get your results there."
      action={
        bots.length > 0 && (
          <Button size="sm" icon={<Plus />} busy={issue.isPending} onClick={() => issue.mutate()}>
            Link a chat
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {({ items }) => (
          <ul aria-label="Linked chats" className="divide-y rounded-lg border">
            {items.map((link) => (
              <LinkLine key={link.id} link={link} />
            ))}
            {items.length === 0 && (
              <li className="p-5 text-center text-muted-foreground">
                {bots.length > 0
                  ? "You have linked no chat."
                  : "No bot is listening. An admin adds one under Channels."}
              </li>
            )}
          </ul>
        )}
      </Loaded>
      {issue.data && (
        <LinkChatDialog
          {...issue.data}
          bots={bots}
          linkedName={query.data?.items.find(({ id }) => !issue.data.before.includes(id))?.name}
          onClose={close}
        />
      )}
    </Section>
  );
}
