import { LIMITS } from "@/lib/base/limits";
import { channelMeant } from "@/lib/channels/naming";
import { id } from "@/lib/operations/fields";
import type { Asker } from "./desk";

/** A channel's id from its id, its name, or its kind where only one fits. Anything but a word is left as it is. */
export async function channelIdOf<Given>(
  { operations, place }: Asker,
  given: Given,
): Promise<Given | string> {
  if (typeof given !== "string" || given.trim() === "" || id.safeParse(given).success) return given;
  const { items } = await operations.channels.list({ limit: LIMITS.pageRows });
  const seen = items.filter(({ scope }) => !place.shared || scope === "instance");
  return channelMeant(given, seen, ({ usable }) => usable, "notifyChannelId").id;
}
