import type { ChannelKind, Content, Part } from "./kind";
import { CHANNEL_KINDS } from "./kinds";
import { linkedChatOn } from "./linked";

export type ChannelKindName = keyof typeof CHANNEL_KINDS;

/** A channel with its configuration unsealed. */
export interface Channel {
  id: string;
  ownerId: string;
  name: string;
  kind: ChannelKindName;
  open: boolean;
  config: unknown;
  /** Set on a linked direct chat: its bot, and its owner's id on the platform. */
  botId?: string | null;
  senderId?: string | null;
}

export function kindOf({ kind, botId }: Pick<Channel, "kind" | "botId">): ChannelKind<unknown, unknown> {
  return botId ? linkedChatOn(CHANNEL_KINDS[kind]) : CHANNEL_KINDS[kind];
}

/** The messages that the content would arrive as on this channel. Sends nothing. */
export function partsOn(channel: Pick<Channel, "kind">, content: Content): Promise<Part[]> {
  return kindOf(channel).render(content);
}
