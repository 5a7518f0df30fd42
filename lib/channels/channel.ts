import type { ChannelKind, Content, Part } from "./kind";
import { CHANNEL_KINDS } from "./kinds";

export type ChannelKindName = keyof typeof CHANNEL_KINDS;

/** A channel with its configuration unsealed. */
export interface Channel {
  id: string;
  ownerId: string;
  name: string;
  kind: ChannelKindName;
  open: boolean;
  config: unknown;
}

export function kindOf(channel: Pick<Channel, "kind">): ChannelKind<unknown, unknown> {
  return CHANNEL_KINDS[channel.kind];
}

/** The messages that the content would arrive as on this channel. Sends nothing. */
export function partsOn(channel: Pick<Channel, "kind">, content: Content): Promise<Part[]> {
  return kindOf(channel).render(content);
}
