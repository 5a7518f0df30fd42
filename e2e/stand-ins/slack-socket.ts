import { escapeHtml } from "@/lib/channels/markdown/dialect";
import { json } from "./platform";
import { startSlack } from "./slack";
import { acceptSockets } from "./sockets";
import type { TwoWay } from "./two-way";

/** Socket Mode: an envelope that is not acknowledged goes to the next connection. */
export async function startTwoWaySlack(): Promise<TwoWay & { refresh(): void }> {
  const slack = await startSlack();
  const room = slack.config.chatId;
  const pending = new Map<string, string>();
  let count = 0;
  let latest = {};

  const { url, open, ...sockets } = acceptSockets<{ envelope_id: string }>(slack, (socket) => {
    socket.send(JSON.stringify({ type: "hello", num_connections: 1 }));
    for (const envelope of pending.values()) socket.send(envelope);
    return ({ envelope_id }) => pending.delete(envelope_id);
  });
  slack.handlers["apps.connections.open"] = () => json({ ok: true, url });
  slack.handlers["conversations.info"] = () => json({ ok: true, channel: { name: "general" } });

  function deliver(event: object): void {
    latest = event;
    const id = `envelope-${++count}`;
    const envelope = JSON.stringify({
      type: "events_api",
      envelope_id: id,
      payload: { type: "event_callback", event },
    });
    pending.set(id, envelope);
    open().at(-1)?.send(envelope);
  }
  const directChatOf = (person: number): string => `D${person}`;
  const event = (person: number, text: string): object => ({
    user: `U${person}`,
    text,
    ts: `1700000100.${count}`,
  });

  return {
    ...slack,
    ...sockets,
    kind: "slack",
    config: { ...slack.config, appToken: slack.appToken },
    room,
    directChatOf,
    say: (person, text, more) =>
      deliver({
        ...event(person, escapeHtml(text)),
        type: "message",
        channel_type: "im",
        channel: directChatOf(person),
        ...more,
      }),
    mention: (person, text, more) =>
      deliver({
        ...event(person, `<@UBELFRY> ${escapeHtml(text)}`),
        type: "app_mention",
        channel: room,
        ...more,
      }),
    chatter: (person, text) =>
      deliver({
        ...event(person, escapeHtml(text)),
        type: "message",
        channel_type: "channel",
        channel: room,
      }),
    repeat: () => deliver(latest),
    unacknowledged: () => pending.size,
    refresh: () =>
      open().forEach((socket) =>
        socket.send(JSON.stringify({ type: "disconnect", reason: "refresh_requested" })),
      ),
  };
}
