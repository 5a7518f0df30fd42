import type { WebSocket } from "ws";
import { startDiscord } from "./discord";
import { json } from "./platform";
import { acceptSockets } from "./sockets";
import type { TwoWay } from "./two-way";

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalid: 9, hello: 10, ack: 11 };
const PRIVILEGED = (1 << 1) | (1 << 8) | (1 << 15);

interface Command {
  op: number;
  d: { token: string; intents: number; session_id: string; seq: number };
}

/** The gateway: only a resumed session is replayed what it missed, and closing with 1000 ends the session. */
export async function startTwoWayDiscord(): Promise<TwoWay & { endSession(): void; sessions(): number }> {
  const discord = await startDiscord();
  const { token, chatId: room } = discord.config;
  const bot = { id: atob(token.split(".")[0] ?? ""), username: "belfry", bot: true };
  let session: { id: string; events: string[]; socket: WebSocket } | null = null;
  let [sessions, count] = [0, 0];
  let latest = {};

  function dispatch(t: string, d: object): void {
    if (!session) return;
    const event = JSON.stringify({ op: OP.dispatch, t, d, s: session.events.length + 1 });
    session.events.push(event);
    session.socket.send(event, () => undefined);
  }
  const {
    url,
    open: _open,
    ...sockets
  } = acceptSockets<Command>(discord, (socket) => {
    const send = (op: number, d?: unknown): void => socket.send(JSON.stringify({ op, d }));
    send(OP.hello, { heartbeat_interval: 41_250 });
    socket.on("close", (code) => code <= 1001 && session?.socket === socket && (session = null));
    return ({ op, d }) => {
      if (op === OP.heartbeat) return send(OP.ack);
      if (d.token !== token) return socket.close(4004);
      if (op === OP.identify) {
        if (d.intents & PRIVILEGED) return socket.close(4014);
        session = { id: `session-${++sessions}`, events: [], socket };
        return dispatch("READY", { user: bot, session_id: session.id, resume_gateway_url: url });
      }
      if (op !== OP.resume || session?.id !== d.session_id) return send(OP.invalid, false);
      session.socket = socket;
      for (const event of session.events.slice(d.seq)) socket.send(event);
      dispatch("RESUMED", {});
    };
  });
  const limit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
  discord.handlers["GET /gateway/bot"] = () => json({ url, shards: 1, session_start_limit: limit });
  discord.handlers["POST /channels/:id/typing"] = () => ({ status: 204 });
  discord.handlers["GET /channels/:id"] = () => json({ id: room, name: "general" });

  function post(person: number, content: string, more: object): void {
    latest = { id: String(++count), type: 0, author: { id: String(person) }, content, mentions: [], ...more };
    dispatch("MESSAGE_CREATE", latest);
  }
  const directChatOf = (person: number): string => `60000${person}`;
  const inRoom = { channel_id: room, guild_id: "700000000000000001" };

  return {
    ...discord,
    ...sockets,
    kind: "discord",
    room,
    directChatOf,
    say: (person, text, more) => post(person, text, { channel_id: directChatOf(person), ...more }),
    mention: (person, text, more) =>
      post(person, `<@${bot.id}> ${text}`, { ...inRoom, mentions: [bot], ...more }),
    chatter: (person) => post(person, "", inRoom),
    repeat: () => dispatch("MESSAGE_CREATE", latest),
    unacknowledged: () => 0,
    sessions: () => sessions,
    endSession: () => (session = null),
  };
}
