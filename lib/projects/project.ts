import path from "node:path";
import { invalid } from "@/lib/base/problem";
import type { Actor } from "@/lib/policy/actor";
import type { ProjectAccess } from "@/lib/policy/project-rules";

export interface Project extends ProjectAccess {
  id: string;
  name: string;
  /** On this machine. */
  folder: string;
  /** Whether its sandbox shares the server's network. */
  network: boolean;
}

export type StoredProject = Omit<Project, "folder"> & { path: string | null };

export const PROJECTS_AS_JSON = `(
  select coalesce(json_agg(p order by name), '[]') from (
    select id, name, kind, path, network, "ownerId",
      array(select "userId" from project_members where "projectId" = projects.id) as "memberIds"
    from projects) p)`;

export function projectsById(stored: StoredProject[], dataFolder: string): Map<string, Project> {
  return new Map(
    stored.map(({ path: hostFolder, ...project }) => [
      project.id,
      { ...project, folder: hostFolder ?? path.join(dataFolder, "projects", project.id) },
    ]),
  );
}

/** For a job or a conversation that is being given a project. */
export function refuseUnknownProject(projects: Map<string, Project>, actor: Actor, id: string | null): void {
  if (id === null || projects.get(id)?.memberIds.includes(actor.id)) return;
  throw invalid("projectId", "There is no such project among those that you are a member of.");
}
