import { SocketModeClient } from "@slack/socket-mode";
import { EventLine } from "../event-line";
import { Refused, type Listen } from "../listening";
import { slackClient, slackClientOptions } from "./client";
import type { SlackBot } from "./config";
import { heardIn, type SlackEvent } from "./listen-message";
import { slackOutcome } from "./send";

interface Envelope {
  body?: { event?: SlackEvent };
  ack(): Promise<void>;
}

/** Slack sends an event again until it is acknowledged, which happens only once it is stored. */
export const listen: Listen<SlackBot & { appToken?: string }> = async (bot, ear, signal) => {
  const connection = { reach: { private: true } as const, signal };
  const web = await slackClient(bot, connection);
  const me = await web.auth
    .test()
    .catch((failure: unknown) => Promise.reject(explained("bot token", failure)));
  const clientOptions = slackClientOptions(bot, connection);
  // Its own reconnection ends the process with an unhandled rejection when a token is refused.
  const socket = new SocketModeClient({
    appToken: bot.appToken ?? "",
    autoReconnectEnabled: false,
    logger: clientOptions.logger,
    clientOptions,
  });
  const nameOf = async (channel: string): Promise<string> =>
    `#${(await web.conversations.info({ channel })).channel?.name ?? channel}`;

  const line = new EventLine(signal, ear, nameOf);
  socket.on("connected", () => line.take(() => ear.connected(`@${me.user}`)));
  socket.on("error", (error: Error) => line.end(new Error(`Slack's socket failed. ${error.message}`)));
  socket.on("disconnected", () => line.end());
  socket.on("slack_event", (envelope: Envelope) => {
    const heard = envelope.body?.event && heardIn(envelope.body.event, me.user_id ?? "");
    if (heard) line.hear(heard);
    line.take(() => envelope.ack().catch(() => undefined));
  });
  socket.start().catch((failure: unknown) => line.end(explained("app-level token", failure ?? {})));
  await line.ended.finally(() => void socket.disconnect());
};

function explained(token: string, failure: unknown): Error {
  const outcome = slackOutcome(failure);
  const code = (failure as { data?: { error?: string } }).data?.error;
  if (outcome.kind !== "permanent") return new Error("error" in outcome ? outcome.error : code);
  return new Refused(`Slack refused the ${token} with “${code}”. Give the channel the current one.`);
}
