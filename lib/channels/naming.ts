import { invalid } from "@/lib/base/problem";

interface Named {
  id: string;
  name: string;
  kind: string;
}

/** The one channel that a person or a model means by its id, its name, or its kind where only one fits. */
export function channelMeant<Seen extends Named>(
  given: string,
  seen: Seen[],
  isUsable: (channel: Seen) => boolean,
  field: string,
): Seen {
  const wanted = given.trim().toLowerCase();
  const usable = seen.filter(isUsable);
  const isNamed = ({ id, name }: Named): boolean => id === wanted || name.toLowerCase() === wanted;
  // A channel that they see but may not use is passed on, for the caller to name the missing right.
  const fitting =
    [usable.filter(isNamed), seen.filter(isNamed), usable.filter(({ kind }) => kind === wanted)].find(
      (found) => found.length > 0,
    ) ?? [];
  if (fitting[0] && fitting.length === 1) return fitting[0];

  const choices = (fitting.length > 0 ? fitting : usable)
    .slice(0, 20)
    .map(({ name, id }) => `“${name}” (${id})`);
  const cause = fitting.length > 0 ? `Several channels fit “${given}”.` : `There is no channel “${given}”.`;
  const fix = choices.length > 0 ? `Use one of: ${choices.join(", ")}.` : "Leave it out: none is set up.";
  throw invalid(field, `${cause} ${fix}`);
}
