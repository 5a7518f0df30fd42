import type { Prisma, Tables } from "@/lib/db/store";
import { reviseJobs } from "./revise";

/** The jobs that would ask one of these models, by name or as the default. */
export function jobsOnModels(prisma: Prisma, models: string[], defaultModel: string | null): Prisma["Job"] {
  const hasDefault = defaultModel !== null && models.includes(defaultModel);
  return prisma.Job.where(({ prompt }) => prompt.isNotNull()).where(({ model }, { fns }) =>
    hasDefault ? fns.or(model.in(models), model.isNull()) : model.in(models),
  );
}

export async function moveJobsToModel({ prisma }: Tables, from: string[], to: string | null): Promise<void> {
  await reviseJobs(
    prisma.Job.where(({ model }) => model.in(from)),
    { model: to },
  );
}
