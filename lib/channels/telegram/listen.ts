import type { GrammyError, HttpError } from "grammy";
import type { BotFullInfo, Update } from "grammy/types";
import { messageOf } from "@/lib/base/problem";
import { Refused, type Ear, type Listen } from "../listening";
import { sightingsIn } from "./chats";
import { telegramClient } from "./client";
import type { TelegramBot } from "./config";
import { heardIn } from "./listen-message";

const POLL_SECONDS = 30;

// An edit is left out: what was first said has been answered, and may have been acted on.
const UPDATES = ["message", "my_chat_member", "channel_post"] as const;

/** Asking with a higher offset is what tells Telegram that an update arrived, so each is stored before that. */
export const listen: Listen<TelegramBot> = async (bot, ear, signal) => {
  const api = await telegramClient(bot, {
    reach: { private: true },
    signal,
    timeoutSeconds: POLL_SECONDS + 15,
  });
  const me = await api.getMe().catch(explain);
  const poll = (offset: number | undefined, timeout: number): Promise<Update[]> =>
    api.getUpdates({ offset, timeout, allowed_updates: UPDATES }).catch(explain);

  // The first call does not wait, so that a conflict shows before the bot is said to listen.
  let updates = await poll(undefined, 0);
  await ear.connected(`@${me.username}`);
  while (!signal.aborted) {
    for (const update of updates) await take(update, me, ear);
    const last = updates.at(-1);
    updates = await poll(last && last.update_id + 1, POLL_SECONDS);
  }
};

async function take(update: Update, me: BotFullInfo, ear: Ear): Promise<void> {
  for (const chat of sightingsIn(update)) await ear.see(chat);
  const heard = update.message && heardIn(update.message, me);
  if (heard) await ear.hear(heard);
}

function explain(failure: unknown): never {
  const { error_code: code, description, error } = failure as Partial<GrammyError & HttpError>;
  if (code === 401) throw new Refused("Telegram refused the token. Give the channel the current one.");
  // The webhook is another program's, and is not ours to delete.
  if (code === 409) {
    const rival = description?.includes("webhook") ? "has a webhook set" : "is being read by another program";
    throw new Error(`This bot ${rival}. Give Belfry a bot of its own, or set the channel to send only.`);
  }
  throw new Error(
    code ? `Telegram answered “${description}”.` : `Telegram failed: ${messageOf(error ?? failure)}.`,
  );
}
