import { z } from "zod";
import { notFound, Problem } from "@/lib/base/problem";
import type { Secret } from "@/lib/db/rows";
import type { Prisma } from "@/lib/db/store";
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

export function secretsVisibleTo(prisma: Prisma, { id }: Actor): Prisma["Secret"] {
  return prisma.Secret.where(({ ownerId, project }, { fns }) =>
    fns.or(
      ownerId.eq(id),
      project.some(({ members }) => members.some({ userId: id })),
    ),
  );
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
  return {
    jobs: await prisma.Job.where(({ id }) => id.in(ids))
      .where(({ ownerId }) => ownerId.in(ownersAnsweredBy(actor)))
      .select("id", "name", "projectId")
      .orderBy(({ name }) => name.asc())
      .all(),
    agents: await prisma.Agent.where(({ id }) => id.in(ids))
      .where(({ ownerId }) => ownerId.in([actor.id, NOBODY]))
      .select("id", "name")
      .orderBy(({ name }) => name.asc())
      .all(),
  };
}

export async function viewSecrets(context: OperationContext, secrets: Secret[]): Promise<SecretView[]> {
  const { store, configuration, actor } = context;
  const { projects } = await configuration.current(store.sql);
  const bindings = await store.prisma.SecretBinding.where({ userId: actor.id })
    .where(({ secretId }) => secretId.in(secrets.map(({ id }) => id)))
    .all();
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
      hosts: [...secret.hosts],
      projectName: project?.name ?? null,
      jobs: jobs.flatMap(bound),
      agents: agents.flatMap(bound),
      manageable: (project ?? secret).ownerId === actor.id,
    };
  });
}

export async function viewSecret(context: OperationContext, id: string): Promise<SecretView> {
  const found = await secretsVisibleTo(context.store.prisma, context.actor).where({ id }).all();
  const [view] = await viewSecrets(context, found);
  if (!view) throw notFound("secret");
  return view;
}

export function demandControlOfSecret({ manageable }: { manageable: boolean }): void {
  if (!manageable)
    throw new Problem("forbidden", "Only the project's owner adds, changes and removes its secrets.");
}
