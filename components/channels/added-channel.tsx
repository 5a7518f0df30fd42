import type { ReactNode } from "react";
import { OneTimeSecret } from "@/components/ui/one-time-secret";
import { useChannels, type NewChannel } from "./channel";
import { ChannelTest } from "./channel-test";
import { ConfirmAddress } from "./confirm-address";

export function AddedChannel({ channel }: { channel: NewChannel }): ReactNode {
  const current = useChannels().data?.find(({ id }) => id === channel.id) ?? channel;
  if (current.unconfirmed) return <ConfirmAddress channel={channel} />;
  return (
    <>
      {channel.secret && (
        <OneTimeSecret
          label="Signing secret"
          secret={channel.secret}
          help="The receiver checks each message with it, using any Standard Webhooks library."
        />
      )}
      <ChannelTest id={channel.id}>
        Results sent to {channel.name} go to {channel.destination}.
      </ChannelTest>
    </>
  );
}
