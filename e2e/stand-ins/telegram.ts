import type { ScriptedAnswer } from "./loopback";
import { json, rateLimit, startPlatform, type Platform } from "./platform";
import { parseTelegramHtml, telegramPings } from "./telegram-html";

export interface TelegramStandIn extends Platform {
  /** A channel's config that leads here. */
  config: { token: string; chatId: string; apiUrl: string };
  /** Groups that have become supergroups: the new id by the old. */
  migrated: Map<string, number>;
}

export function telegramError(code: number, description: string, parameters?: object): ScriptedAnswer {
  return json({ ok: false, error_code: code, description, parameters }, code);
}

export async function startTelegram(token = "4242:telegram-stand-in-token"): Promise<TelegramStandIn> {
  const platform = await startPlatform(({ path }) => {
    const [, bot, call = ""] = path.split("/");
    return bot === `bot${token}` ? { call } : { refusal: telegramError(401, "Unauthorized") };
  });
  const migrated = new Map<string, number>();
  const tooFast = rateLimit(4, 900);
  const groupTooFast = rateLimit(20, 60_000);
  const bad = (why: string, parameters?: object): { answer: ScriptedAnswer } => ({
    answer: telegramError(400, `Bad Request: ${why}`, parameters),
  });

  platform.handlers.getMe = () =>
    json({
      ok: true,
      result: { id: parseInt(token), is_bot: true, first_name: "Belfry", username: "belfry_bot" },
    });

  platform.handlers.sendMessage = platform.posting((body) => {
    const [chatId, markup] = [String(body.chat_id), String(body.text)];
    if (migrated.has(chatId)) {
      return bad("group chat was upgraded to a supergroup chat", {
        migrate_to_chat_id: migrated.get(chatId),
      });
    }
    if (body.message_thread_id === 1) return bad("message thread not found");
    const asPlain = { text: markup, outsideCode: markup, entities: 0, links: [] };
    const parsed = body.parse_mode === "HTML" ? parseTelegramHtml(markup) : asPlain;
    if (!parsed) return bad("can't parse entities: Unsupported start tag");
    if (!markup.isWellFormed()) return bad("text must be encoded in UTF-8");
    if (parsed.text.trim() === "") return bad("message text is empty");
    if (parsed.text.length > 4096) return bad("message is too long");
    if (parsed.entities > 100 || markup.length > 9500) return bad("ENTITIES_TOO_LONG");
    if (tooFast(chatId) || (chatId.startsWith("-") && groupTooFast(chatId))) {
      return { answer: telegramError(429, "Too Many Requests: retry after 1", { retry_after: 1 }) };
    }
    const result = {
      message_id: platform.posted.length + 1,
      chat: { id: Number(chatId) },
      text: parsed.text,
    };
    return {
      answer: json({ ok: true, result }),
      posted: { chatId, markup, pings: telegramPings(parsed), body },
    };
  });

  return { ...platform, migrated, config: { token, chatId: "1001", apiUrl: platform.origin } };
}
