import { statusInWords } from "@/lib/network/status";
import { partsOfAddress } from "../address";
import type { OutboundMessage, Part, SendOptions, SendOutcome } from "../kind";
import { outcomeOfFailure } from "../transport";
import { slackClient } from "./client";
import type { SlackConfig } from "./config";

/** What the client's kinds of error carry between them. */
interface SlackFailure {
  data?: { error?: string };
  retryAfter?: number;
  statusCode?: number;
  original?: unknown;
}

const TEMPORARY = [
  "ratelimited",
  "rate_limited",
  "service_unavailable",
  "request_timeout",
  "team_added_to_org",
];
const MAY_HAVE_POSTED = ["internal_error", "fatal_error"];

const ADVICE: Record<string, string> = {
  not_in_channel: " Invite the bot to the channel with /invite.",
  channel_not_found: " Check the channel's id, and invite the bot to it with /invite.",
  invalid_auth: " Give the channel the app's current bot token.",
  missing_scope: " Give the app the scopes of Belfry's manifest, and install it again.",
};

export async function sendSlack(
  config: SlackConfig,
  { to }: OutboundMessage,
  options: SendOptions,
  part: Part,
): Promise<SendOutcome> {
  const client = await slackClient(config, options);
  const { chat, thread } = partsOfAddress(to ?? config.chatId);
  return client.chat
    .postMessage({
      channel: chat,
      thread_ts: thread,
      text: part.markup,
      unfurl_links: false,
      unfurl_media: false,
    })
    .then(() => ({ kind: "sent" }), slackOutcome);
}

export function slackOutcome(failure: unknown): SendOutcome {
  const { data, retryAfter, statusCode, original } = failure as SlackFailure;
  if (retryAfter !== undefined) {
    return { kind: "temporary", error: "Slack asked Belfry to slow down.", retryAfterMs: retryAfter * 1000 };
  }
  // The client gives a 429 that names no wait as a bare error.
  const status = statusCode ?? (data || original ? undefined : 429);
  if (status)
    return { kind: "temporary", error: `Slack answered ${statusInWords(status)}.`, retryAfterMs: null };

  const code = data?.error ?? "";
  if (!/^\w{1,60}$/.test(code)) return outcomeOfFailure("Slack", original);
  const error = `Slack answered “${code}”.${ADVICE[code] ?? ""}`;
  if (TEMPORARY.includes(code)) return { kind: "temporary", error, retryAfterMs: null };
  return { kind: MAY_HAVE_POSTED.includes(code) ? "unknown" : "permanent", error };
}
