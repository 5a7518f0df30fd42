import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { api, client, type Outputs } from "@/components/api/client";
import { everyRow } from "@/components/api/paging";

export type Project = Outputs["projects"]["get"];

export function useProjects(): UseQueryResult<Project[]> {
  return useQuery({
    queryKey: api.projects.list.key(),
    // An admin is shown everyone's, among which their own may be the oldest.
    queryFn: () => everyRow(client.projects.list),
    select: (projects) => projects.toSorted((a, b) => a.name.localeCompare(b.name)),
  });
}

/** How far a project's commands reach. */
export function reachOf({ kind, network }: Project): string {
  return kind === "host" ? "on the server" : network ? "sandbox with network" : "sandbox";
}

/** A select's options: the projects that the person can work in, and the chosen one in any case. */
export function labelProjects(
  projects: Project[] | undefined,
  chosen: string | null,
): Record<string, string> {
  const usable = (projects ?? []).filter(({ lack }) => lack === null);
  return {
    ...(chosen && { [chosen]: projects ? "A project that is no longer yours" : "…" }),
    ...Object.fromEntries(usable.map((project) => [project.id, `${project.name} (${reachOf(project)})`])),
  };
}
