import type { ReactNode } from "react";
import { RelativeTime } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { Backlog } from "./backlog";
import type { Channel } from "./channel";
import { ChannelMenu } from "./channel-menu";
import { ChannelTest } from "./channel-test";
import { ConfirmAddress } from "./confirm-address";
import { lookOf } from "./kinds";
import { ListenerStatus } from "./listener-status";

function HealthBadge({ channel }: { channel: Channel }): ReactNode {
  if (channel.unconfirmed) return <Badge tone="warning">Not confirmed</Badge>;
  if (channel.lastError) return <Badge tone="danger">Failing</Badge>;
  return channel.lastSentAt ? <Badge tone="success">Working</Badge> : <Badge>Not used yet</Badge>;
}

function Health({ channel: { lastError, lastSentAt } }: { channel: Channel }): ReactNode {
  return (
    <>
      {lastError && <span className="text-danger">The last send failed. {lastError} </span>}
      {lastSentAt ? (
        <>
          The last message arrived <RelativeTime at={lastSentAt} />.
        </>
      ) : (
        "Nothing has arrived here yet."
      )}
    </>
  );
}

function describe({ kind, destination, scope, open }: Channel): string {
  const audience = scope === "personal" ? "Yours alone" : open ? "Open to everyone" : "Instance channel";
  return [lookOf(kind).label, destination, audience].filter(Boolean).join(" · ");
}

export function ChannelCard({ channel }: { channel: Channel }): ReactNode {
  return (
    <Section
      title={channel.name}
      badge={
        <>
          {channel.manageable && <HealthBadge channel={channel} />}
          {channel.isNotificationChannel && <Badge tone="brand">Notification channel</Badge>}
        </>
      }
      description={describe(channel)}
      action={channel.manageable && <ChannelMenu channel={channel} />}
    >
      <hr />
      {channel.unconfirmed ? (
        <ConfirmAddress channel={channel} />
      ) : channel.manageable ? (
        <ChannelTest id={channel.id}>
          <Health channel={channel} />
        </ChannelTest>
      ) : (
        <p className="text-muted-foreground">Your jobs may send here. Only admins change or test it.</p>
      )}
      {channel.manageable && channel.scope === "instance" && lookOf(channel.kind).isBot && (
        <ListenerStatus id={channel.id} />
      )}
      <Backlog channel={channel} />
    </Section>
  );
}
