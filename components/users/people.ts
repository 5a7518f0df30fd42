import type { Outputs } from "@/components/api/client";
import type { Source } from "@/components/api/use-search";

export type Person = Outputs["handovers"]["recipients"]["items"][number];

export function namePerson({ name, email }: Person): string {
  return `${name} (${email})`;
}

export function peopleSource(key: unknown[], find: Source<Person>["find"]): Source<Person> {
  return { key, find, labelOf: ({ name }) => name, hintOf: ({ email }) => email };
}
