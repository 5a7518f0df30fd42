import { homedir } from "node:os";
import type { Configuration } from "@/lib/configuration/configuration";
import type { CheckRequest } from "./runner";

/** Where a command runs. Only work that names no project is ever given the host's home folder. */
export function workplaceOf(
  projectId: string | null | undefined,
  { projects, dataFolder }: Configuration,
): Pick<CheckRequest, "cwd" | "confinement"> {
  if (!projectId) return { cwd: homedir() };
  const project = projects.get(projectId);
  if (!project) throw new Error("Its project has been removed.");
  const { kind, folder: cwd, network } = project;
  return kind === "host" ? { cwd } : { cwd, confinement: { network, dataFolder } };
}
