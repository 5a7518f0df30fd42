import { z } from "zod";
import { notFound, Problem } from "@/lib/base/problem";
import type { Prisma, Secret } from "@/lib/db/generated/client";
import { NOBODY, ownersAnsweredBy, type Actor } from "@/lib/policy/actor";
import type { OperationContext } from "../operation";

const target = z.object({
  id: z.string(),
  name: z.string(),
  held: z.boolean().describe("Somebody else has changed a shared agent or skill that it uses."),
});

export const secretView = z.object({
  id: z.string(),
  name: z.string(),
  projectId: z.string().nullable(),
  projectName: z.string().nullable(),
  hosts: z.array(z.string()),
  jobs: z.array(target).describe("The caller's own bindings; each member of a project makes theirs."),
  agents: z.array(target),
  manageable: z.boolean().describe("Whether the caller may change its name, value and hosts, or remove it."),
  updatedAt: z.date(),
});

export type SecretView = z.infer<typeof secretView>;

export function secretsVisibleTo({ id }: Actor): Prisma.SecretWhereInput {
  return { OR: [{ ownerId: id }, { project: { members: { some: { userId: id } } } }] };
}

interface Targets {
  jobs: { id: string; name: string; projectId: string | null }[];
  agents: { id: string; name: string }[];
}

/** What a person can bind a secret to. */
export async function findTargets(
  { store: { prisma }, actor }: OperationContext,
  ids: string[],
): Promise<Targets> {
  const [id, orderBy] = [{ in: ids }, { name: "asc" }] as const;
  return {
    jobs: await prisma.job.findMany({
      where: { id, ownerId: { in: ownersAnsweredBy(actor) } },
      select: { id: true, name: true, projectId: true },
      orderBy,
    }),
    agents: await prisma.agent.findMany({
      where: { id, ownerId: { in: [actor.id, NOBODY] } },
      select: { id: true, name: true },
      orderBy,
    }),
  };
}

export async function viewSecrets(context: OperationContext, secrets: Secret[]): Promise<SecretView[]> {
  const { store, configuration, actor } = context;
  const { projects } = await configuration.current(store.sql);
  const bindings = await store.prisma.secretBinding.findMany({
    where: { secretId: { in: secrets.map(({ id }) => id) }, userId: actor.id },
  });
  const { jobs, agents } = await findTargets(context, [...new Set(bindings.map(({ targetId }) => targetId))]);
  const holds = new Map(bindings.map(({ secretId, targetId, held }) => [secretId + targetId, held]));
  return secrets.map((secret) => {
    const project = projects.get(secret.projectId ?? "");
    const bound = ({ id, name }: { id: string; name: string }): SecretView["jobs"] => {
      const held = holds.get(secret.id + id);
      return held === undefined ? [] : [{ id, name, held }];
    };
    return {
      ...secret,
      projectName: project?.name ?? null,
      jobs: jobs.flatMap(bound),
      agents: agents.flatMap(bound),
      manageable: (project ?? secret).ownerId === actor.id,
    };
  });
}

export async function viewSecret(context: OperationContext, id: string): Promise<SecretView> {
  const found = await context.store.prisma.secret.findMany({
    where: { id, ...secretsVisibleTo(context.actor) },
  });
  const [view] = await viewSecrets(context, found);
  if (!view) throw notFound("secret");
  return view;
}

export function demandControlOfSecret({ manageable }: { manageable: boolean }): void {
  if (!manageable)
    throw new Problem("forbidden", "Only the project's owner adds, changes and removes its secrets.");
}
