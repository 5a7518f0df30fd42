import type { Outputs } from "@/components/api/client";

export type Person = Outputs["handovers"]["recipients"]["items"][number];

export function namePerson({ name, email }: Person): string {
  return `${name} (${email})`;
}
