import type { Channel } from "@/lib/channels/channel";
import type { Configuration } from "@/lib/configuration/configuration";
import { mayDeliverTo } from "@/lib/policy/rights";

/** The channel that an owner chose for their alerts or forwarding, for as long as they may still send there. */
export function chosenChannel(
  { owners, channels }: Configuration,
  ownerId: string,
  choice: "alertChannelId" | "forwardChannelId",
): Channel | null {
  const person = owners.get(ownerId);
  if (!person?.[choice] || person.disabled) return null;
  const channel = channels.get(person[choice]);
  return channel && mayDeliverTo(person, channel) ? channel : null;
}
