import type { ScriptedAnswer } from "./loopback";
import { json, rateLimit, startPlatform, type Platform } from "./platform";

export interface DiscordStandIn extends Platform {
  /** A channel's config that leads here. */
  config: { token: string; chatId: string; apiUrl: string };
}

interface AllowedMentions {
  parse?: string[];
  users?: string[];
  roles?: string[];
}

const BOT_ID = "900000000000000001";
const CHAT_ID = "800000000000000001";

export function discordError(status: number, code: number, message: string): ScriptedAnswer {
  return json({ code, message }, status);
}

export function discordSlowDown(seconds: number): ScriptedAnswer {
  const headers = { "retry-after": String(seconds), "x-ratelimit-scope": "user" };
  return json({ message: "You are being rate limited.", retry_after: seconds, global: false }, 429, headers);
}

/** Its calls are named like `POST /channels/:id/messages`. */
export async function startDiscord(): Promise<DiscordStandIn> {
  const token = `${btoa(BOT_ID)}.stand.in-token`;
  const platform = await startPlatform(({ method, path, headers }) => {
    if (!headers["user-agent"]?.startsWith("DiscordBot (")) return { refusal: { status: 403 } };
    if (headers.authorization !== `Bot ${token}`)
      return { refusal: discordError(401, 0, "401: Unauthorized") };
    return { call: `${method} ${path.replace(/^\/api\/v10|\?.*/g, "").replace(/\d+/g, ":id")}` };
  });
  const tooFast = rateLimit(5, 4500);

  Object.assign(platform.handlers, {
    "GET /users/@me": () => json({ id: BOT_ID, username: "belfry", bot: true }),
    "GET /users/@me/guilds": () => json([{ id: "700000000000000001", name: "Example" }]),
    "GET /guilds/:id/channels": () =>
      json([
        { id: CHAT_ID, name: "general", type: 0 },
        { id: "800000000000000002", name: "Lounge", type: 2 },
      ]),
  });

  platform.handlers["POST /channels/:id/messages"] = platform.posting((body, { path }) => {
    const [chatId, markup] = [path.split("/")[4] ?? "", (body.content ?? "") as string];
    if (markup.trim() === "") return { answer: discordError(400, 50006, "Cannot send an empty message") };
    if (markup.length > 2000 || String(body.nonce).length > 25) {
      return { answer: discordError(400, 50035, "Invalid Form Body") };
    }
    if (tooFast(chatId)) return { answer: discordSlowDown(1) };
    const answer = json({ id: String(platform.posted.length + 1), channel_id: chatId, content: markup });
    if (body.enforce_nonce && platform.posted.some((earlier) => earlier.body.nonce === body.nonce))
      return { answer };
    return {
      answer,
      posted: { chatId, markup, pings: pingsOf(markup, body.allowed_mentions as AllowedMentions), body },
    };
  });

  return { ...platform, config: { token, chatId: CHAT_ID, apiUrl: `${platform.origin}/api` } };
}

function pingsOf(
  content: string,
  allowed: AllowedMentions = { parse: ["users", "roles", "everyone"] },
): string[] {
  return (content.match(/<@[!&]?\d+>|@everyone|@here/g) ?? []).filter((mention) => {
    if (mention.startsWith("@")) return allowed.parse?.includes("everyone");
    const type = mention.includes("&") ? "roles" : "users";
    return allowed.parse?.includes(type) || allowed[type]?.includes(mention.replace(/\D/g, ""));
  });
}
