import { z } from "zod";
import type { Prisma } from "@/lib/db/generated/client";
import type { Actor } from "@/lib/policy/actor";
import { operation } from "../operation";
import { newestFirst, pageOf, toPage } from "../paging";
import { peopleInput, peopleMatching, personView } from "../users/person";

export function possibleRecipients(actor: Actor): Prisma.UserWhereInput {
  return { NOT: { id: actor.id }, disabled: false, grants: { has: "cronjob" }, accounts: { some: {} } };
}

export const listRecipients = operation("schedule", {
  method: "GET",
  path: "/handovers/recipients",
  summary: "The people to whom a job can be offered",
})
  .input(z.object(peopleInput))
  .output(pageOf(personView))
  .handler(async ({ context: { store, actor }, input }) => {
    const where = { ...possibleRecipients(actor), ...peopleMatching(input.q) };
    return toPage(await store.prisma.user.findMany(newestFirst(where, input)), input.limit);
  });
