import { literal } from "@/lib/base/markdown";
import { isProblem, loggedUnder } from "@/lib/base/problem";
import { ask, type Question } from "@/lib/chat/turn";
import { CHAT_RATE, commandIn } from "@/lib/conversations/definitions";
import { stopTurns } from "@/lib/conversations/turns.sql";
import type { Sql } from "@/lib/db/database";
import { throughOutage } from "@/lib/db/outage";
import { spend } from "@/lib/db/rates.sql";
import { addDeliveries } from "@/lib/delivery/outbox.sql";
import { CHAT_COMMANDS } from "./chat-text";
import { answerOf, leaveConversation } from "./conversation.sql";
import { markAnswered, type Inbound } from "./inbox.sql";
import { speakerOf } from "./link";
import { placeOf } from "./place";
import type { BotMeans } from "./receive";
import { showTyping } from "./typing";

const INTERRUPTED =
  "Belfry stopped while it was answering this. It may have done part of it, so look before you ask again.";
const ONLY_TEXT = "Belfry reads only text. Ask in plain words, or send `/help`.";
const ONLY_HERE = Object.entries(CHAT_COMMANDS).map(([command, purpose]) => `\n- \`${command}\`: ${purpose}`);

/** Answers a message that this worker has taken, and puts the reply in the outbox. Never rejects. */
export async function answerInbound(means: BotMeans, message: Inbound): Promise<void> {
  const { database, log, workerId } = means;
  const reply = await replyTo(means, message).catch((error: unknown) => {
    if (isProblem(error)) return literal(error.message);
    log.error({ err: error, turnId: message.id }, "A message to a bot could not be answered.");
    return loggedUnder(message.id);
  });
  await throughOutage(log, () =>
    database.transaction(async (sql) => {
      if ((await markAnswered(sql, message.id, workerId)) && reply) await send(means, sql, message, reply);
    }),
  );
}

async function replyTo(means: BotMeans, message: Inbound): Promise<string | null> {
  const { database, log } = means;
  const { id, text } = message;
  const stored = async (): Promise<string> => {
    const answer = await throughOutage(log, () => answerOf(database.sql, id));
    if (!answer) return INTERRUPTED;
    return [answer.text, answer.error && literal(answer.error)].filter(Boolean).join("\n\n");
  };
  if (message.abandoned) return stored();

  const place = await throughOutage(log, () => placeOf(means, message));
  if (!place) return null;
  await spend(database.sql, CHAT_RATE, place.actorId);
  if (text === "") return ONLY_TEXT;
  const command = commandIn(text);
  // An answer that is stopped says so itself.
  if (command === "/stop")
    return (await stopTurns(database.sql, place.conversationId)) ? null : "Nothing is being answered.";
  if (command === "/new") {
    await leaveConversation(database.sql, place.conversationId);
    return "This is a fresh start. Your jobs go on as before.";
  }

  await takeTurn(means, message, place);
  return (await stored()) + (command === "/help" ? ONLY_HERE.join("") : "");
}

async function takeTurn(means: BotMeans, message: Inbound, place: Question["place"]): Promise<void> {
  const { database, configuration, log } = means;
  const { id, text, botId, address } = message;
  const bot = (await configuration.current(database.sql)).bots.get(botId);
  const stopTyping = bot && !commandIn(text) ? showTyping(bot, address) : undefined;
  function onApproval(words: string): void {
    stopTyping?.();
    throughOutage(log, () => database.transaction((sql) => send(means, sql, message, words))).catch(
      (error: unknown) => log.error({ err: error, turnId: id }, "A request for approval could not be sent."),
    );
  }
  await ask(means, { id, place, text, awaited: true, onApproval })
    .then(({ ended }) => ended)
    .finally(stopTyping);
}

/** Nothing goes to someone who has been unlinked or disabled since they asked. */
async function send(means: BotMeans, sql: Sql, message: Inbound, text: string): Promise<void> {
  const configuration = await means.configuration.current(sql);
  const speaker = speakerOf(configuration, message.botId, message.senderId);
  const channel = message.roomTitle === null ? speaker?.link : configuration.bots.get(message.botId)?.carrier;
  if (!speaker || speaker.person.disabled || !channel) return;
  const address = channel === speaker.link && message.address === message.chat ? null : message.address;
  const reply = { ownerId: speaker.person.id, channelId: channel.id, address, title: null, text };
  await addDeliveries(sql, [reply], means.clock.now());
}
