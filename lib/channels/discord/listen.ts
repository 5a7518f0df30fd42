import { WebSocketManager, WebSocketShardEvents, type SessionInfo } from "@discordjs/ws";
import {
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  MessageType,
  type APIUser,
  type GatewayMessageCreateDispatchData,
} from "discord-api-types/v10";
import { EventLine } from "../event-line";
import { Refused, type Heard, type Listen } from "../listening";
import { discordClient } from "./client";
import type { DiscordBot } from "./config";
import { discordOutcome } from "./send";

// Neither is privileged: Discord gives the text of direct messages and of those that mention the bot.
const INTENTS = GatewayIntentBits.DirectMessages | GatewayIntentBits.GuildMessages;

// Closing with 1000 would end the session, which the next connection is to resume.
const KEEPS_SESSION = 4200;

const ENDS_SESSION = [1000, GatewayCloseCodes.InvalidSeq, GatewayCloseCodes.SessionTimedOut];

/**
 * Discord takes no acknowledgement, but replays what came after the sequence number that a session is resumed
 * from. So the number that is kept never passes a message that has not been stored.
 */
export const listen: Listen<DiscordBot> = async (bot, ear, signal) => {
  const rest = await discordClient(bot, { reach: { private: true }, signal });
  const me = (await rest
    .get("/users/@me")
    .catch((failure: unknown) => Promise.reject(explained(failure)))) as APIUser;
  const nameOf = async (chat: string): Promise<string> =>
    `#${((await rest.get(`/channels/${chat}`)) as { name: string }).name}`;
  const line = new EventLine(signal, ear, nameOf);
  let session = ear.cursor as SessionInfo | null;
  let opened = false;
  const forgetSession = (): void => line.take(() => ear.keep(null));

  const manager = new WebSocketManager({
    token: bot.token,
    intents: INTENTS,
    rest,
    shardCount: 1,
    // The library reconnects twice a second for ever, even once destroyed. It asks for this before it does.
    retrieveSessionInfo: () => (line.isOver ? new Promise<never>(() => undefined) : session),
    updateSessionInfo(_shard, updated) {
      session = updated;
      if (!updated) forgetSession();
    },
  });
  manager.on(WebSocketShardEvents.Hello, () => (opened = true));
  manager.on(WebSocketShardEvents.Error, (error) => line.end(error));
  manager.on(WebSocketShardEvents.SocketError, (error) => {
    // The address for resuming may be gone, with the gateway itself still there.
    if (!opened) forgetSession();
    line.end(new Error(`Discord's gateway failed: ${error.message}.`));
  });
  manager.on(WebSocketShardEvents.Closed, (code) => {
    if (ENDS_SESSION.includes(code)) forgetSession();
    const isRefusal = code === 4004 || (code >= 4010 && code <= 4014);
    line.end(isRefusal ? new Refused(`Discord's gateway refused the bot, with code ${code}.`) : undefined);
  });
  manager.on(WebSocketShardEvents.Dispatch, (event) => {
    const reached = session && { ...session, sequence: event.s };
    const heard = event.t === GatewayDispatchEvents.MessageCreate && heardIn(event.d, me.id);
    const isReady = event.t === GatewayDispatchEvents.Ready || event.t === GatewayDispatchEvents.Resumed;
    if (heard) line.hear(heard);
    if (heard || isReady) line.take(() => ear.keep(reached));
    if (isReady) line.take(() => ear.connected(`@${me.username}`));
  });

  manager.connect().catch((failure: unknown) => line.end(explained(failure)));
  // Closing waits for the other side, which may be gone.
  await line.ended.finally(
    () => void Promise.resolve(manager.destroy({ code: KEEPS_SESSION })).catch(() => undefined),
  );
};

/** Null for what is not a person speaking to this bot. */
function heardIn(message: GatewayMessageCreateDispatchData, botId: string): Heard | null {
  const { author, channel_id: chat, guild_id: server } = message;
  if (author.bot || message.webhook_id || ![MessageType.Default, MessageType.Reply].includes(message.type))
    return null;
  if (server && !message.mentions.some(({ id }) => id === botId)) return null;
  const text = message.content.replace(new RegExp(`<@!?${botId}>`, "g"), "");
  return { key: message.id, senderId: author.id, chat, address: chat, roomTitle: server ? chat : null, text };
}

function explained(failure: unknown): Error {
  // The library's own: the day's allowance of new sessions is spent.
  if (failure instanceof Error && failure.message.startsWith("Not enough sessions"))
    return new Refused(failure.message);
  const outcome = discordOutcome(failure);
  const error = "error" in outcome ? outcome.error : "";
  return outcome.kind === "permanent" ? new Refused(error) : new Error(error);
}
