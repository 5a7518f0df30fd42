import { z } from "zod";
import type { Prisma } from "@/lib/db/generated/client";
import { likeLiteral } from "@/lib/db/parameters";
import { pageInput } from "../paging";

/** With the address, since anyone can take another's name. */
export const personView = z.object({ id: z.string(), name: z.string(), email: z.string() });

export const peopleInput = {
  ...pageInput,
  q: z.string().trim().max(200).optional().describe("Text to find in a name or address."),
};

export function peopleMatching(q: string | undefined): Prisma.UserWhereInput {
  if (!q) return {};
  const text = { contains: likeLiteral(q), mode: "insensitive" as const };
  return { OR: [{ name: text }, { email: text }] };
}
