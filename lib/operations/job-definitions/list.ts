import { z } from "zod";
import { definedJobsAfter } from "@/lib/jobs/defined.sql";
import { NOBODY, ownersAnsweredBy } from "@/lib/policy/actor";
import { operation } from "../operation";
import { pageInput, pageOf, positionOf, toPage } from "../paging";
import { definitionOf } from "./definition";
import { referencesFor } from "./names";

export const listDefinitions = operation("schedule", {
  method: "GET",
  path: "/job-definitions",
  summary: "The caller's jobs as a file holds them, oldest first, with no ids, state or secrets",
})
  .input(z.object(pageInput))
  .output(pageOf(z.record(z.string(), z.unknown())))
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const current = await configuration.current(store.sql);
    const afterId = positionOf(input.cursor)?.id ?? NOBODY;
    const jobs = await definedJobsAfter(store.sql, ownersAnsweredBy(actor), afterId, input.limit + 1);
    const { items, nextCursor } = toPage(jobs, input.limit);
    const references = referencesFor(actor, current);
    return {
      items: items.map((job) => definitionOf({ ...job, after: job.afterLabel }, references, current)),
      nextCursor,
    };
  });
