import { z } from "zod";
import type { Prisma } from "@/lib/db/store";
import type { Actor } from "@/lib/policy/actor";
import { operation } from "../operation";
import { newestFirst, pageOf, toPage } from "../paging";
import { activePeople, peopleInput, peopleMatching, personView } from "../users/person";

export function possibleRecipients(prisma: Prisma, actor: Actor): Prisma["User"] {
  return activePeople(prisma)
    .where(({ id }) => id.neq(actor.id))
    .where(({ grants }, { fns }) => fns.raw`'cronjob' = any(${grants})`.returns("pg/bool@1"));
}

export const listRecipients = operation("schedule", {
  method: "GET",
  path: "/handovers/recipients",
  summary: "The people to whom a job can be offered",
})
  .input(z.object(peopleInput))
  .output(pageOf(personView))
  .handler(async ({ context: { store, actor }, input }) => {
    const people = peopleMatching(possibleRecipients(store.prisma, actor), input.q);
    return toPage(await newestFirst(people, input), input.limit);
  });
