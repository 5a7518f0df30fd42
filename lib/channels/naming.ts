import { isCalled, theOnly, type Named } from "@/lib/base/naming";

/** The one channel that a person or a model means by its id, its name, or its kind where only one fits. */
export function channelMeant<Seen extends Named & { kind: string }>(
  given: string,
  seen: Seen[],
  isUsable: (channel: Seen) => boolean,
  field: string,
): Seen {
  const wanted = given.trim().toLowerCase();
  const usable = seen.filter(isUsable);
  const isNamed = (channel: Named): boolean => isCalled(channel, given);
  // A channel that they see but may not use is passed on, for the caller to name the missing right.
  const fitting =
    [usable.filter(isNamed), seen.filter(isNamed), usable.filter(({ kind }) => kind === wanted)].find(
      (found) => found.length > 0,
    ) ?? [];
  return theOnly(fitting, { noun: "channel", given, field, usable, ifNone: "Leave it out: none is set up." });
}
