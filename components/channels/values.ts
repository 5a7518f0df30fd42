import type { Channel } from "./channel";

export interface ChannelValues extends Pick<Channel, "name" | "kind" | "scope" | "open"> {
  /** Null removes a stored secret. */
  config: Record<string, string | null>;
}

export interface KindFieldsProps {
  /** Left out for a new one. */
  channel?: Channel;
}

/** A stored secret that was left empty is left out, which keeps it. */
export function configToSend({ config }: ChannelValues, channel?: Channel): ChannelValues["config"] {
  return Object.fromEntries(
    Object.entries(config).filter(
      ([name, value]) => value?.trim() !== "" || !channel?.storedSecrets.includes(name),
    ),
  );
}
