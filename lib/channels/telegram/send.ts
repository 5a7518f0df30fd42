import type { GrammyError, HttpError } from "grammy";
import { partsOfAddress } from "../address";
import type { OutboundMessage, Part, SendOptions, SendOutcome } from "../kind";
import { outcomeOfFailure } from "../transport";
import { telegramClient } from "./client";
import type { TelegramConfig } from "./config";
import { MENTION } from "./dialect";

// Telegram refuses the General topic's own id.
const GENERAL_TOPIC = "1";

const ADVICE: Record<number, string> = {
  401: " Give the channel the bot's current token.",
  403: " Add the bot to the chat again, or unblock it.",
};

export async function sendTelegram(
  config: TelegramConfig,
  { to }: OutboundMessage,
  options: SendOptions,
  part: Part,
): Promise<SendOutcome> {
  const api = await telegramClient(config, options);
  const { chat, thread } = to ? partsOfAddress(to) : { chat: config.chatId, thread: config.topicId };
  const common = {
    link_preview_options: { is_disabled: true },
    ...(thread && thread !== GENERAL_TOPIC && { message_thread_id: Number(thread) }),
  };
  try {
    await api.sendMessage(chat, part.markup, { ...common, parse_mode: "HTML" }).catch((error: unknown) => {
      if (!isRefusal(error) || !/entit/i.test(error.description)) throw error;
      // Code is now plain text too. A wide @ pings nobody, and takes no more room.
      return api.sendMessage(chat, part.plain.replace(MENTION, "＠"), common);
    });
    return { kind: "sent" };
  } catch (error) {
    return telegramOutcome(error);
  }
}

function isRefusal(error: unknown): error is GrammyError {
  return (error as Error).name === "GrammyError" && typeof (error as GrammyError).error_code === "number";
}

export function telegramOutcome(failure: unknown): SendOutcome {
  if (!isRefusal(failure)) return outcomeOfFailure("Telegram", (failure as HttpError).error);
  const { error_code: code, description, parameters } = failure;
  const error = `Telegram answered “${description}”.${ADVICE[code] ?? ""}`;
  if (code === 429) return { kind: "temporary", error, retryAfterMs: (parameters.retry_after ?? 0) * 1000 };
  return { kind: "permanent", error, movedTo: parameters.migrate_to_chat_id?.toString() };
}
