import { MessagesSquare, RotateCw, Send } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { client } from "@/components/api/client";
import { useAction } from "@/components/api/use-action";
import { useUsableChannels } from "@/components/channels/channel";
import { Options } from "@/components/forms/options";
import { wordDelivery, wordParts, type Delivery } from "@/components/runs/delivery";
import { paths } from "@/components/shell/paths";
import { RelativeTime } from "@/components/time/instant";
import { Button } from "@/components/ui/button";
import { countOf } from "@/components/ui/count";
import { Select } from "@/components/ui/input";
import { Step } from "./timeline";

function Resend({ delivery }: { delivery: Delivery }): ReactNode {
  const channels = useUsableChannels();
  const [channelId, setChannelId] = useState("");
  const resend = useAction(
    () => client.deliveries.resend({ id: delivery.id, channelId: channelId || undefined }),
    "The result is being sent again.",
  );
  return (
    <div className="flex flex-wrap items-center gap-2">
      {delivery.kind === "removed" && (
        <Select
          aria-label="Channel to send it to"
          value={channelId}
          onChange={(event) => setChannelId(event.target.value)}
        >
          <Options labels={{ "": "Choose a channel", ...channels }} />
        </Select>
      )}
      <Button size="sm" icon={<RotateCw />} busy={resend.isPending} onClick={() => resend.mutate()}>
        Resend
      </Button>
    </div>
  );
}

export function DeliveryStep({ delivery, mayResend }: { delivery: Delivery; mayResend: boolean }): ReactNode {
  if (delivery.conversationId && !delivery.channelId) {
    return (
      <Step
        icon={<MessagesSquare />}
        tone="success"
        title="Posted in the job's conversation"
        at={delivery.deliveredAt}
      >
        <Link href={paths.conversation(delivery.conversationId)} className="link">
          Open the conversation
        </Link>
      </Step>
    );
  }
  const { label, tone, meaning } = wordDelivery(delivery);
  return (
    <Step
      icon={<Send />}
      tone={tone}
      title={
        <>
          {label}: <bdi>{delivery.destination}</bdi>
        </>
      }
      at={delivery.deliveredAt}
    >
      <p className="text-muted-foreground empty:hidden">
        {meaning && `${meaning} `}
        {wordParts(delivery)}
        {delivery.failures > 0 && `${countOf(delivery.failures, "send")} failed. `}
        {delivery.status === "pending" && delivery.nextAttemptAt && (
          <>
            Next try <RelativeTime at={delivery.nextAttemptAt} />.
          </>
        )}
      </p>
      {delivery.error && delivery.status !== "delivered" && <p className="text-danger">{delivery.error}</p>}
      {mayResend && delivery.status !== "sending" && <Resend delivery={delivery} />}
    </Step>
  );
}
