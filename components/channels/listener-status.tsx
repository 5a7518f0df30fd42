import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, POLL, type Outputs } from "@/components/api/client";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";

type Listener = Outputs["channels"]["listener"];

const WORDING: Record<Listener["state"], { label: string; tone: Tone; meaning: string }> = {
  listening: { label: "Listening", tone: "success", meaning: "People link their chats under My account." },
  connecting: { label: "Connecting", tone: "info", meaning: "A worker is about to connect its bot." },
  failing: { label: "Not listening", tone: "danger", meaning: "Belfry keeps trying." },
  "no-worker": { label: "Not listening", tone: "warning", meaning: "No worker is running." },
  off: { label: "Sends only", tone: "neutral", meaning: "Its bot does not read what people write to it." },
};

/** For an instance channel on a chat platform. */
export function ListenerStatus({ id }: { id: string }): ReactNode {
  const { data } = useQuery(
    api.channels.listener.queryOptions({
      input: { id },
      refetchInterval: ({ state }) => (state.data?.state === "connecting" ? POLL.live : POLL.background),
    }),
  );
  if (!data) return null;
  const { label, tone, meaning } = WORDING[data.state];
  return (
    <p className="text-muted-foreground wrap-anywhere">
      <Badge tone={tone}>{label}</Badge> {data.state === "listening" && `As ${data.botName}.`} {data.error}{" "}
      {meaning}
    </p>
  );
}
