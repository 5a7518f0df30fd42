import { setTimeout as sleep } from "node:timers/promises";
import type { Abilities, Place } from "@/lib/agent/abilities";
import { DECIDING_COMMANDS } from "@/lib/approvals/definitions";
import { newId } from "@/lib/base/ids";
import type { Log } from "@/lib/base/log";
import { loggedUnder, messageOf } from "@/lib/base/problem";
import type { ConfigurationSource } from "@/lib/configuration/configuration";
import type { Answer } from "@/lib/conversations/answer";
import { commandIn } from "@/lib/conversations/definitions";
import { liveTurns } from "@/lib/conversations/live-turns.sql";
import { beginTurn, endTurn, queueTurn, type TurnKey } from "@/lib/conversations/turns.sql";
import { databaseNow } from "@/lib/db/clock";
import type { Database } from "@/lib/db/database";
import { throughOutage } from "@/lib/db/outage";
import { cleaned } from "@/lib/secrets/mask";
import { dayOf } from "@/lib/usage/day";
import { addUsage, type UsageEntry } from "@/lib/usage/record.sql";
import { Draft } from "./draft";
import { Keeper } from "./keeper";
import { respond } from "./respond";

const NEXT_LOOK_MS = 200;

export interface ChatMeans {
  database: Database;
  configuration: ConfigurationSource;
  log: Log;
  abilities: () => Promise<Abilities>;
}

export interface Question {
  /** For the turn, where the asker has to find its answer again after a crash. */
  id?: string;
  place: Place & { conversationId: string };
  text: string;
  /** Whether the asker is handed the answer, which then is not unread. */
  awaited: boolean;
  /** Given a request for approval as Markdown, for a person who sees nothing of the answer until it ends. */
  onApproval?: (words: string) => void;
}

/** Stores a question, and answers it apart from any request: closing the tab stops nothing. */
export async function ask(
  means: ChatMeans,
  question: Question,
): Promise<{ id: string; ended: Promise<void> }> {
  const { database, log } = means;
  const { mask, maskEnd } = (await means.configuration.current(database.sql)).seenBy(question.place.actorId);
  const turn = { id: question.id ?? newId(), conversationId: question.place.conversationId };
  const text = mask(question.text);
  await queueTurn(database.sql, turn, text);

  const draft = new Draft((said) => cleaned(said, { mask }), maskEnd);
  const ended = carryOut(means, turn, { ...question, text }, draft).catch((error: unknown) =>
    log.error({ err: error, turnId: turn.id }, "An answer could not be stored."),
  );
  return { id: turn.id, ended };
}

async function carryOut(means: ChatMeans, turn: TurnKey, question: Question, draft: Draft): Promise<void> {
  const { database, configuration, log } = means;
  const keeper = new Keeper(database.sql, turn.id, draft);
  const unrecorded: UsageEntry[] = [];
  let ending: Omit<Answer, "parts"> = {};
  try {
    // The turn ahead may be waiting for this very answer.
    const skipsLine = DECIDING_COMMANDS.includes(commandIn(question.text));
    if (skipsLine || (await waitInLine(means, turn, keeper.signal))) {
      keeper.startClock();
      ending = await respond({ ...means, ...question, draft, keeper, unrecorded });
    }
  } catch (error) {
    log.error({ err: error, turnId: turn.id }, "A turn failed.");
    ending = { error: loggedUnder(turn.id) };
  }
  await keeper.close();

  const error = keeper.signal.aborted ? messageOf(keeper.signal.reason) : ending.error;
  const answer = {
    ...ending,
    parts: draft.parts(),
    error: error && cleaned(error, { mask: configuration.maskFor(question.place.actorId) }),
  };
  await throughOutage(log, () =>
    database.transaction(async (sql) => {
      const isRepeat = await endTurn(sql, turn, answer, !question.awaited);
      if (isRepeat || unrecorded.length === 0) return;
      const [{ settings }, now] = await Promise.all([configuration.current(sql), databaseNow(sql)]);
      await addUsage(sql, unrecorded, dayOf(now, settings.timezone));
    }),
  );
}

/** False if the turn was stopped before it began. */
async function waitInLine(
  { database, log }: ChatMeans,
  turn: TurnKey,
  signal: AbortSignal,
): Promise<boolean> {
  const begins = async (): Promise<boolean> =>
    (await liveTurns(database, turn.conversationId))[0]?.id === turn.id && beginTurn(database, turn);
  while (!signal.aborted) {
    if (await throughOutage(log, begins)) return true;
    await sleep(NEXT_LOOK_MS);
  }
  return false;
}
