import { addressOfChannel } from "@/lib/channels/bot";
import { kindOf, partsOn, type Channel } from "@/lib/channels/channel";
import { awaitsConfirmation } from "@/lib/channels/email/confirmation";
import type { OutboundMessage, Part, SendOutcome } from "@/lib/channels/kind";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Reach } from "@/lib/network/dispatcher";
import { isAdmin } from "@/lib/policy/actor";
import { cleaned } from "@/lib/secrets/mask";

/** The channel whose server and credentials are used, and the recipient if it is not that channel's own. */
export interface Sender {
  channel: Channel;
  to: string | null;
}

/** A sentence says why there is none. */
export function senderFor(
  channel: Channel,
  to: string | null,
  { channels, bots }: Configuration,
): Sender | string {
  if (channel.botId) {
    const bot = bots.get(channel.botId);
    return bot ? { channel: bot.carrier, to: to ?? addressOfChannel(channel) } : "Its bot was removed.";
  }
  if (awaitsConfirmation(channel)) return "Its address is not confirmed yet. Confirm it under Channels.";
  const carrier = kindOf(channel).carrier?.(channel.config, channels);
  if (!carrier) return { channel, to };
  const carrying = channels.get(carrier.channelId);
  return carrying
    ? { channel: carrying, to: carrier.to }
    : "The instance channel that sent for it was removed.";
}

/** An address that a member supplied reaches only the private hosts that an admin has allowed. */
function reachOf({ ownerId }: Pick<Channel, "ownerId">, { owners, settings }: Configuration): Reach {
  const owner = owners.get(ownerId);
  return owner && isAdmin(owner)
    ? { private: true }
    : { private: false, allowedHosts: settings.allowedPrivateHosts };
}

export async function sendPart(
  { channel, to }: Sender,
  configuration: Configuration,
  signal: AbortSignal,
  message: OutboundMessage,
  part: Part,
): Promise<SendOutcome> {
  const options = { reach: reachOf(channel, configuration), signal };
  const outcome = await kindOf(channel).send(channel.config, { ...message, to }, options, part);
  if (outcome.kind === "sent") return outcome;
  return { ...outcome, error: cleaned(outcome.error, configuration.seenBy(channel.ownerId)) };
}

/** A short message, past the outbox: for a person who waits to see whether it arrives. */
export async function sendOn(
  channel: Channel,
  configuration: Configuration,
  signal: AbortSignal,
  message: OutboundMessage,
): Promise<SendOutcome> {
  const sender = senderFor(channel, message.to ?? null, configuration);
  if (typeof sender === "string") return { kind: "permanent", error: sender };
  for (const part of await partsOn(sender.channel, message)) {
    const outcome = await sendPart(sender, configuration, signal, message, part);
    if (outcome.kind !== "sent") return outcome;
  }
  return { kind: "sent" };
}
