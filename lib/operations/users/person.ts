import { z } from "zod";
import { likeLiteral } from "@/lib/db/parameters";
import type { Prisma } from "@/lib/db/store";
import { pageInput } from "../paging";

/** With the address, since anyone can take another's name. */
export const personView = z.object({ id: z.string(), name: z.string(), email: z.string() });

export const peopleInput = {
  ...pageInput,
  q: z.string().trim().max(200).optional().describe("Text to find in a name or address."),
};

/** Those who are enabled, and have accepted their invitation. */
export function activePeople(prisma: Prisma): Prisma["User"] {
  return prisma.User.where({ disabled: false }).where(({ accounts }) => accounts.some());
}

export function peopleMatching(people: Prisma["User"], q: string | undefined): Prisma["User"] {
  if (!q) return people;
  const pattern = `%${likeLiteral(q)}%`;
  return people.where(({ name, email }, { fns }) => fns.or(name.ilike(pattern), email.ilike(pattern)));
}
