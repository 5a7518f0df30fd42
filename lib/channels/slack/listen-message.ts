import { addressOf } from "../address";
import type { Heard } from "../listening";

export interface SlackEvent {
  type: string;
  subtype?: string;
  channel: string;
  channel_type?: string;
  user?: string;
  bot_id?: string;
  edited?: object;
  text?: string;
  ts: string;
  thread_ts?: string;
}

// The others are edits, deletions, joins and the like.
const SPOKEN = [undefined, "file_share", "thread_broadcast"];

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** Null for what is not a person speaking to this bot. */
export function heardIn(event: SlackEvent, botUserId: string): Heard | null {
  const { type, channel, user, text = "" } = event;
  const isDirect = type === "message" && event.channel_type === "im";
  if (!isDirect && (type !== "app_mention" || channel.startsWith("D"))) return null;
  if (!user || event.bot_id || event.edited || !SPOKEN.includes(event.subtype)) return null;
  return {
    key: `${channel} ${event.ts}`,
    senderId: user,
    chat: channel,
    address: addressOf(channel, event.thread_ts),
    roomTitle: isDirect ? null : channel,
    text: text
      .replace(/<([^<>|]*)(?:\|([^<>]*))?>/g, (_, target: string, label?: string) =>
        target === `@${botUserId}` ? "" : asTyped(target, label),
      )
      .replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity),
  };
}

/** Slack wraps each address and mention in angle brackets. */
function asTyped(target: string, label: string | undefined): string {
  if (target.startsWith("#")) return `#${label || target.slice(1)}`;
  if (/^[@!]/.test(target)) return label ?? `@${target.slice(1)}`;
  if (!label) return target;
  return target.endsWith(label) ? label : `[${label}](${target})`;
}
