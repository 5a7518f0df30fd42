import { notFound } from "@/lib/base/problem";
import type { Tables } from "@/lib/db/store";
import type { PlannedJob } from "./job";

export async function findJob({ prisma }: Tables, id: string, ownerIds: string[]): Promise<PlannedJob> {
  const found = await prisma.job.findFirst({
    where: { id, ownerId: { in: ownerIds } },
    include: { slot: { omit: { jobId: true, ownerId: true } } },
  });
  if (!found?.slot) throw notFound("job");
  const { slot, ...job } = found;
  return { ...job, ...slot };
}
