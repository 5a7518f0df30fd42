import { createHash } from "node:crypto";
import type { DiscordAPIError, RateLimitError } from "@discordjs/rest";
import type { OutboundMessage, Part, SendOptions, SendOutcome } from "../kind";
import { outcomeOfFailure } from "../transport";
import { discordClient } from "./client";
import type { DiscordConfig } from "./config";

const SUPPRESS_EMBEDS = 4;
const NONCE_LENGTH = 25;

const ADVICE: Record<number, string> = {
  401: " Give the channel the bot's current token.",
  403: " The bot needs View Channel and Send Messages there.",
  404: " Check the channel's id.",
};

export async function sendDiscord(
  config: DiscordConfig,
  { id, resends = 0, to }: OutboundMessage,
  options: SendOptions,
  { index, markup, mentions }: Part,
): Promise<SendOutcome> {
  const client = await discordClient(config, options);
  const idsAfter = (start: RegExp): string[] => [
    ...new Set(
      mentions.filter((mention) => start.test(mention)).map((mention) => mention.replace(/\D/g, "")),
    ),
  ];
  const body = {
    content: markup,
    flags: SUPPRESS_EMBEDS,
    allowed_mentions: {
      parse: mentions.some((mention) => mention.startsWith("@")) ? ["everyone"] : [],
      users: idsAfter(/^<@!?\d/),
      roles: idsAfter(/^<@&/),
    },
    // For some minutes, Discord answers a repeat with the first message and does not post it again.
    nonce: createHash("sha256").update(`${id} ${resends} ${index}`).digest("hex").slice(0, NONCE_LENGTH),
    enforce_nonce: true,
  };
  return client
    .post(`/channels/${to ?? config.chatId}/messages`, { body })
    .then(() => ({ kind: "sent" }), discordOutcome);
}

export function discordOutcome(failure: unknown): SendOutcome {
  const { name, message, status, retryAfter } = failure as DiscordAPIError & RateLimitError;
  if (name.startsWith("RateLimitError")) {
    return { kind: "temporary", error: "Discord asked Belfry to slow down.", retryAfterMs: retryAfter };
  }
  if (!name.startsWith("DiscordAPIError")) return outcomeOfFailure("Discord", failure);
  return { kind: "permanent", error: `Discord answered “${message}”.${ADVICE[status] ?? ""}` };
}
