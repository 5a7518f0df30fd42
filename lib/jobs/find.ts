import { notFound } from "@/lib/base/problem";
import type { Tables } from "@/lib/db/store";
import type { PlannedJob } from "./job";

export async function findJob({ prisma }: Tables, id: string, ownerIds: string[]): Promise<PlannedJob> {
  const found = await prisma.Job.where((job) => job.ownerId.in(ownerIds))
    .include("slot")
    .first({ id });
  if (!found?.slot) throw notFound("job");
  const { slot, ...job } = found;
  const { jobId: _jobId, ownerId: _ownerId, ...plan } = slot;
  return { ...job, ...plan };
}
