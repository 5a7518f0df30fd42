import type { Channel } from "./channel";
import { lookOf, type Kind } from "./kinds";

export interface ChannelValues extends Pick<Channel, "name" | "kind" | "scope" | "open"> {
  /** Null removes a stored secret. */
  config: Record<string, string | null>;
}

export interface KindFieldsProps {
  /** Left out for a new one. */
  channel?: Channel;
}

export function configValues(kind: Kind, channel?: Channel): ChannelValues["config"] {
  const stored = Object.entries(channel?.config ?? {}).map(([name, value]) => [name, String(value)] as const);
  return { ...lookOf(kind).blank, ...Object.fromEntries(stored) };
}

/** A stored secret that was left empty is left out, which keeps it. */
export function configToSend({ config }: ChannelValues, channel?: Channel): ChannelValues["config"] {
  return Object.fromEntries(
    Object.entries(config).filter(
      ([name, value]) => value?.trim() !== "" || !channel?.storedSecrets.includes(name),
    ),
  );
}
