import { moveAgentsToModel } from "@/lib/agents/uses.sql";
import { Problem } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { countOf, type Tables } from "@/lib/db/store";
import { jobsOnModels, moveJobsToModel } from "@/lib/jobs/models";
import { modelNames, refuseUnknownModel } from "@/lib/models/provider";
import { changeSettings } from "@/lib/settings/settings.sql";
import { clearable, modelName } from "../fields";

export const moveTo = clearable(modelName).describe(
  "The model that takes over the jobs and agents of any that are removed.",
);

/** Sees that no job or agent is left naming a model that is gone. `configuration` is as it stands without them. */
export async function retireModels(
  tables: Tables,
  { providers, settings }: Configuration,
  retired: string[],
  successor: string | null | undefined,
): Promise<void> {
  refuseUnknownModel(providers, successor, "moveTo");
  if (!successor && providers.length > 0) {
    const count = await countOf(jobsOnModels(tables.prisma, retired, settings.defaultModel));
    const agents = await countOf(tables.prisma.Agent.where(({ model }) => model.in(retired)));
    if (count + agents > 0) {
      throw new Problem(
        "conflict",
        `${count > 0 ? "Jobs" : "Agents"} would be left with no model. Choose one to move them to.`,
        "moveTo",
      );
    }
  }
  // With nothing to move to, jobs follow whichever default comes next, and say what is missing until then.
  await moveJobsToModel(tables, retired, successor ?? null);
  await moveAgentsToModel(tables.sql, retired, successor ?? null);
  if (retired.some((model) => model === settings.defaultModel)) {
    await changeSettings(tables.sql, { defaultModel: successor ?? providers.flatMap(modelNames)[0] ?? null });
  }
}
