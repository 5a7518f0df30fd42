import type { ZodType } from "zod";
import type { Reach } from "@/lib/network/dispatcher";
import type { Scope } from "@/lib/policy/actor";
import type { Channel } from "./channel";
import type { Platform } from "./platform";

export interface Content {
  /** The job-name header; null when the job is `plain`. */
  title: string | null;
  /** Markdown. */
  text: string;
  /** How much of the start of `text` a person wrote beforehand. Only that much may ping anyone. */
  fixedChars?: number;
}

export interface OutboundMessage extends Content {
  /** The same across retries, so that a receiver can drop a repeat. */
  id: string;
  /** How often a person has had it sent again after it arrived. Such a repeat must not be dropped. */
  resends?: number;
  /** A chat of the platform to send to in place of the channel's own. */
  to?: string | null;
  jobId: string | null;
  jobName: string | null;
  runId: string | null;
  status: string;
  scheduledFor: Date | null;
}

/** As much of a message as the platform takes at once. */
export interface Part {
  index: number;
  /** In the platform's own format. */
  markup: string;
  /** The same with no formatting. */
  plain: string;
  /** The mentions in it that may ping, as the platform writes them. */
  mentions: string[];
}

/** An error is safe to show to anyone who can see the channel. `unknown`: the message may have arrived. */
export type SendOutcome =
  | { kind: "sent" }
  | { kind: "temporary"; error: string; retryAfterMs: number | null }
  | { kind: "permanent"; error: string; /** The chat lives on under this id. */ movedTo?: string }
  | { kind: "unknown"; error: string };

export interface SendOptions {
  reach: Reach;
  signal: AbortSignal;
}

/** A platform's limit: `burst` sends at once, and then one each `everyMs`, shared by all that name the key. */
export interface Pace {
  key: string;
  everyMs: number;
  burst: number;
}

export interface Chat {
  id: string;
  name: string;
  topicId?: string;
}

export interface BotChats {
  bot: string;
  /** Adds the bot to a group or a server. */
  inviteUrl: string | null;
  chats: Chat[];
}

/** Members are methods so that any kind is assignable to `ChannelKind<unknown, unknown>`. */
export interface ChannelKind<Input, Config> {
  scopes: Scope[];
  /** What a person supplies. Unless its form is written by hand, that is made of the fields' titles and descriptions. */
  input: ZodType<Input>;
  /** The fields of the input that are shown again. An edit that leaves out any field keeps its stored value. */
  shownFields: string[];
  secretFields: string[];
  /** The fields that say where the secret ones are sent. An edit of these keeps no secret. */
  serverFields: string[];
  /** What is stored: the input, and whatever the kind generates or keeps from before an edit. */
  configure(input: Input, previous: Config | null, scope?: Scope): Config;
  /** The destination, in a form that is safe to show. */
  describe(config: Config): string;
  /** Values to mask wherever they turn up. */
  secrets(config: Config): string[];
  /** Values shown once, on creation. */
  reveal?(config: Config): Record<string, string>;
  /** Set for a channel that has no server of its own: the instance channel that sends for it, and to whom. */
  carrier?(config: Config, channels: Map<string, Channel>): { channelId: string; to: string } | null;
  /** Set where people can write to its bot. */
  platform?: Platform;
  /** How many sends one channel of this kind takes at once. */
  parallelSends: number;
  /** The narrowest first. A kind that has paces sends one message at a time to each chat. */
  paces?(config: Config, to: string | null): Pace[];
  /** The same content always gives the same parts, so a send can be resumed. */
  render(content: Content): Promise<Part[]>;
  /** Sends one part. Never throws, and never retries: the outbox does that. */
  send(config: Config, message: OutboundMessage, options: SendOptions, part: Part): Promise<SendOutcome>;
}
