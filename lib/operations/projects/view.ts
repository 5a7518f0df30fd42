import { z } from "zod";
import { notFound, Problem } from "@/lib/base/problem";
import { lackInProject, mayManageProject, mayRemoveProject, maySeeProject } from "@/lib/policy/project-rules";
import { PROJECT_KINDS } from "@/lib/projects/definitions";
import type { Project } from "@/lib/projects/project";
import type { OperationContext } from "../operation";
import { personView } from "../users/person";

export const projectView = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(PROJECT_KINDS),
  path: z.string().nullable().describe("A host project's folder."),
  network: z.boolean().describe("Whether a managed project's commands may use the server's network."),
  ownerId: z.string(),
  members: z.array(personView),
  lack: z.string().nullable().describe("Why the caller may not use its files and commands, or null."),
  manageable: z.boolean(),
  removable: z.boolean(),
  createdAt: z.date(),
});

type ProjectView = z.infer<typeof projectView>;

export async function viewProjects(
  { store, actor, configuration }: OperationContext,
  ids: string[],
): Promise<ProjectView[]> {
  const { owners } = await configuration.current(store.sql);
  const rows = await store.prisma.Project.where(({ id }) => id.in(ids))
    .orderBy(({ id }) => id.desc())
    .include("members", (members) =>
      members
        .include("user", (user) => user.select("id", "name", "email"))
        .orderBy(({ user }) => user.name.asc()),
    )
    .all();
  return rows.map(({ members, ...row }) => {
    const access = { ...row, memberIds: members.map(({ userId }) => userId) };
    return {
      ...row,
      members: members.flatMap(({ user }) => user ?? []),
      lack: lackInProject(actor, access),
      manageable: mayManageProject(actor, access, owners),
      removable: mayRemoveProject(actor, access, owners),
    };
  });
}

export async function viewProject(context: OperationContext, id: string): Promise<ProjectView> {
  const [view] = await viewProjects(context, [id]);
  if (!view) throw notFound("project");
  return view;
}

export async function visibleProject(
  { store, actor, configuration }: OperationContext,
  id: string,
): Promise<Project> {
  const project = (await configuration.current(store.sql)).projects.get(id);
  if (!project || !maySeeProject(actor, project)) throw notFound("project");
  return project;
}

export async function demandManagement(
  { store, actor, configuration }: OperationContext,
  project: Project,
  may: typeof mayManageProject = mayManageProject,
): Promise<void> {
  if (may(actor, project, (await configuration.current(store.sql)).owners)) return;
  throw new Problem("forbidden", "Only the project's owner renames or removes it, or changes its members.");
}
