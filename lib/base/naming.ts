import { invalid } from "./problem";

const MOST_OFFERED = 20;

export interface Named {
  id: string;
  name: string;
}

export function isCalled({ id, name }: Named, given: string): boolean {
  const wanted = given.trim().toLowerCase();
  return id === wanted || name.toLowerCase() === wanted;
}

interface Search {
  noun: string;
  given: string;
  field: string;
  usable: Named[];
  /** What to do when there is nothing to choose from. */
  ifNone: string;
}

/** The one thing that fits what a person or a model gave. Else the refusal offers the choices. */
export function theOnly<Thing extends Named>(
  fitting: Thing[],
  { noun, given, field, usable, ifNone }: Search,
): Thing {
  if (fitting[0] && fitting.length === 1) return fitting[0];

  const choices = (fitting.length > 0 ? fitting : usable)
    .slice(0, MOST_OFFERED)
    .map(({ name, id }) => `“${name}” (${id})`);
  const cause = fitting.length > 0 ? `Several ${noun}s fit “${given}”.` : `There is no ${noun} “${given}”.`;
  throw invalid(field, `${cause} ${choices.length > 0 ? `Use one of: ${choices.join(", ")}.` : ifNone}`);
}
