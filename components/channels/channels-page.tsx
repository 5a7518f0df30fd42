"use client";

import { Plus, Send } from "lucide-react";
import type { ReactNode } from "react";
import { Loaded } from "@/components/api/loaded";
import { DialogButton } from "@/components/ui/dialog-button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { HEALTH_POLL_MS, useChannels } from "./channel";
import { ChannelCard } from "./channel-card";
import { ChannelDialog } from "./channel-dialog";

export function ChannelsPage(): ReactNode {
  const query = useChannels(HEALTH_POLL_MS);
  return (
    <>
      <PageHeader
        title="Channels"
        description="Places outside Belfry that results are sent to."
        actions={
          <DialogButton
            variant="primary"
            icon={<Plus />}
            dialog={(close) => <ChannelDialog onClose={close} />}
          >
            Add channel
          </DialogButton>
        }
      />
      <Loaded query={query}>
        {(channels) => channels.map((channel) => <ChannelCard key={channel.id} channel={channel} />)}
      </Loaded>
      {query.data?.length === 0 && (
        <EmptyState icon={<Send />} title="No channels yet">
          Results always land in the job's own conversation. Add a channel to have them sent to a chat, a
          mailbox, a phone or another system too.
        </EmptyState>
      )}
    </>
  );
}
