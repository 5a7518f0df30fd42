import { invalid } from "@/lib/base/problem";
import { lockSlots } from "@/lib/jobs/slots.sql";
import { lockSettings } from "@/lib/settings/settings.sql";
import type { OperationContext } from "../operation";
import { findTargets, type SecretView } from "./view";

/** Comes before any write, so that a job which is being handed over cannot take a new binding along. */
export async function lockJobs({ store: { sql } }: OperationContext, jobIds: string[] = []): Promise<void> {
  await lockSettings(sql, "shared");
  await lockSlots(sql, jobIds);
}

/** Replaces the caller's bindings of each kind that is given. One that is on hold stays so. */
export async function bind(
  context: OperationContext,
  secret: Pick<SecretView, "id" | "projectId" | "jobs" | "agents">,
  change: { jobIds?: string[]; agentIds?: string[] },
): Promise<void> {
  const { prisma } = context.store;
  const bound = [...secret.jobs, ...secret.agents].map(({ id }) => id);
  const { jobIds = secret.jobs.map(({ id }) => id), agentIds = secret.agents.map(({ id }) => id) } = change;
  const targetIds = [...jobIds, ...agentIds];

  const { jobs, agents } = await findTargets(context, targetIds);
  if (jobs.length < new Set(jobIds).size) throw invalid("jobIds", "There is no such job among your own.");
  if (agents.length < new Set(agentIds).size) throw invalid("agentIds", "There is no such agent.");
  const outside = jobs.find(({ id, projectId }) => !bound.includes(id) && projectId !== secret.projectId);
  if (secret.projectId && outside) {
    throw invalid("jobIds", `“${outside.name}” does not run in the project that this secret belongs to.`);
  }

  const own = { secretId: secret.id, userId: context.actor.id };
  // That of a job which is gone stays while a wake-up that it set is still to come.
  const chains = await prisma.Job.where({ ownerId: own.userId })
    .where(({ chainId }, { fns }) => fns.and(chainId.isNotNull(), chainId.notIn(bound)))
    .select("chainId")
    .all();
  const kept = [...targetIds, ...chains.flatMap(({ chainId }) => chainId ?? [])];
  await prisma.SecretBinding.where(own)
    .where(({ targetId }) => targetId.notIn(kept))
    .deleteAndCount();
  const bindings = targetIds.map((targetId) => ({ ...own, targetId }));
  await prisma.SecretBinding.createAndCount(bindings, { onConflict: "skip" });
}
