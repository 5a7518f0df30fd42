import { z } from "zod";
import { countOf } from "@/lib/db/store";
import { jobsOnModels } from "@/lib/jobs/models";
import { modelNames } from "@/lib/models/provider";
import { NOBODY, ownersVisibleTo } from "@/lib/policy/actor";
import { lackOf } from "@/lib/policy/rights";
import { byId } from "../fields";
import { operation } from "../operation";
import { providerById } from "./connection";

export const providerJobs = operation("admin", {
  method: "GET",
  path: "/providers/{id}/jobs",
  summary: "The jobs and agents that use a provider's models, by name or as the default",
})
  .input(byId)
  .output(
    z.object({
      count: z.number().describe("Of the jobs that the caller can see."),
      jobs: z.array(z.object({ id: z.string(), name: z.string() })).describe("The first 20."),
      agents: z
        .array(z.object({ id: z.string(), name: z.string() }))
        .describe("The caller's own, and shared ones."),
    }),
  )
  .handler(async ({ context: { store, configuration, actor }, input }) => {
    const current = await configuration.current(store.sql);
    const models = modelNames(providerById(current, input.id));
    const ownerIds = lackOf(actor, "schedule") ? [] : ownersVisibleTo(actor);
    const visible = jobsOnModels(store.prisma, models, current.settings.defaultModel).where(({ ownerId }) =>
      ownerId.in(ownerIds),
    );
    const [count, jobs] = await Promise.all([
      countOf(visible),
      visible
        .select("id", "name")
        .orderBy(({ id }) => id.asc())
        .limit(20)
        .all(),
    ]);
    const agents = [...current.agents.values()].filter(
      ({ ownerId, model, fallbackModels }) =>
        [actor.id, NOBODY].includes(ownerId) &&
        models.some((name) => name === model || fallbackModels.includes(name)),
    );
    return { count, jobs, agents };
  });
