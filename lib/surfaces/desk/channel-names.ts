import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { id } from "@/lib/operations/fields";
import type { Desk } from "./desk";

interface Asker {
  operations: Pick<Desk["operations"], "channels">;
  place: Pick<Desk["place"], "shared">;
}

/** A channel's id from its id, its name, or its kind where only one fits. Anything but a word is left as it is. */
export async function channelIdOf<Given>(
  { operations, place }: Asker,
  given: Given,
): Promise<Given | string> {
  if (typeof given !== "string" || given.trim() === "" || id.safeParse(given).success) return given;
  const wanted = given.trim().toLowerCase();
  const { items } = await operations.channels.list({ limit: LIMITS.pageRows });
  const seen = items.filter(({ scope }) => !place.shared || scope === "instance");
  const usable = seen.filter((channel) => channel.usable);

  const isNamed = ({ name }: { name: string }): boolean => name.toLowerCase() === wanted;
  // A channel that they see but may not use is passed on, for the operation to name the missing right.
  const fitting =
    [usable.filter(isNamed), seen.filter(isNamed), usable.filter(({ kind }) => kind === wanted)].find(
      (found) => found.length > 0,
    ) ?? [];
  if (fitting[0] && fitting.length === 1) return fitting[0].id;

  const choices = (fitting.length > 0 ? fitting : usable)
    .slice(0, 20)
    .map(({ name, id }) => `“${name}” (${id})`);
  const cause = fitting.length > 0 ? `Several channels fit “${given}”.` : `There is no channel “${given}”.`;
  const fix = choices.length > 0 ? `Use one of: ${choices.join(", ")}.` : "Leave it out: none is set up.";
  throw invalid("notifyChannelId", `${cause} ${fix}`);
}
