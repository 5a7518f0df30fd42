import type { ScriptedAnswer } from "./loopback";
import { json, rateLimit, startPlatform, type Platform } from "./platform";

export interface SlackStandIn extends Platform {
  /** A channel's config that leads here. Add `appToken` for Socket Mode. */
  config: { token: string; chatId: string; apiUrl: string };
  appToken: string;
}

export function slackError(error: string): ScriptedAnswer {
  return json({ ok: false, error });
}

export async function startSlack(): Promise<SlackStandIn> {
  const [token, appToken] = ["xoxb-1-2-slack-stand-in-token", "xapp-slack-stand-in-token"];
  const platform = await startPlatform(({ path, headers }) => {
    const call = path.replace("/api/", "");
    const needed = call.startsWith("apps.connections") ? appToken : token;
    return headers.authorization === `Bearer ${needed}` ? { call } : { refusal: slackError("invalid_auth") };
  });
  const tooFast = rateLimit(4, 900);

  platform.handlers["auth.test"] = () =>
    json({ ok: true, user: "belfry", user_id: "UBELFRY", bot_id: "BBELFRY", team: "Example", team_id: "T1" });

  platform.handlers["users.conversations"] = ({ cursor }) =>
    cursor
      ? json({ ok: true, channels: [{ id: "C0000000002", name: "alerts" }] })
      : json({
          ok: true,
          channels: [{ id: "C0000000001", name: "general" }],
          response_metadata: { next_cursor: "2" },
        });

  platform.handlers["chat.postMessage"] = platform.posting((body) => {
    const [chatId, markup] = [String(body.channel), (body.text ?? "") as string];
    if (!/^[CGDU][A-Z0-9]+$/.test(chatId)) return { answer: slackError("channel_not_found") };
    if (markup.trim() === "") return { answer: slackError("no_text") };
    // Slack advises 4,000, and past it splits a message wherever it likes.
    if (markup.length > 4000) return { answer: slackError("msg_too_long") };
    if (tooFast(chatId))
      return { answer: json({ ok: false, error: "ratelimited" }, 429, { "retry-after": "1" }) };
    const pings = markup.match(/<[@!][^>]*>/g) ?? [];
    const answer = json({ ok: true, channel: chatId, ts: `1700000000.${platform.posted.length + 1}` });
    return { answer, posted: { chatId, markup, pings, body } };
  });

  return {
    ...platform,
    appToken,
    config: { token, chatId: "C0000000001", apiUrl: `${platform.origin}/api` },
  };
}
