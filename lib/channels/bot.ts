import { createHash } from "node:crypto";
import { NOBODY } from "@/lib/policy/actor";
import { addressOf } from "./address";
import type { Channel, ChannelKindName } from "./channel";
import { CHANNEL_KINDS } from "./kinds";
import type { BotAccess, BotConfig, Platform } from "./platform";

export function platformOf(kind: ChannelKindName): Platform | undefined {
  return CHANNEL_KINDS[kind].platform;
}

/** A bot on a chat platform, however many instance channels share it. */
export interface Bot {
  id: string;
  channels: Channel[];
  /** The one whose tokens are used: the newest that listens, else the newest. */
  carrier: Channel;
  listens: boolean;
}

/** The server's address is part of it: whoever points a channel elsewhere must not speak for linked people. */
export function botIdOf(kind: ChannelKindName, { token, apiUrl }: BotAccess): string {
  const name = platformOf(kind)?.naming.exec(token)?.[0];
  return createHash("sha256")
    .update(JSON.stringify([kind, apiUrl, name]))
    .digest("hex")
    .slice(0, 32);
}

export function botsOf(channels: Channel[]): Map<string, Bot> {
  const ofBots = channels
    .filter(({ ownerId, kind }) => ownerId === NOBODY && platformOf(kind))
    .sort((a, b) => b.id.localeCompare(a.id));
  const bots = [...Map.groupBy(ofBots, ({ kind, config }) => botIdOf(kind, config as BotConfig))];
  return new Map(
    bots.map(([id, shared]) => {
      const listener = shared.find(({ kind, config }) => platformOf(kind)?.listens(config as BotConfig));
      const [newest] = shared as [Channel];
      const carrier = listener ?? newest;
      return [id, { id, channels: shared, carrier, listens: listener !== undefined }];
    }),
  );
}

/** The one judgement of which bots the workers connect. */
export function botsToHear({ bots }: { bots: Map<string, Bot> }): Bot[] {
  return [...bots.values()].filter(({ listens }) => listens);
}

/** It changes when the bot needs a new connection. */
export function credentialsOf({ carrier }: Bot): string {
  const { token, appToken } = carrier.config as BotConfig;
  return `${token} ${appToken}`;
}

/** Where a bot's channel or a linked chat leads. */
export function addressOfChannel({ config }: Channel): string {
  const { chatId, topicId } = config as BotConfig;
  return addressOf(chatId, topicId);
}
