import { z } from "zod";
import { demandWorkInProject } from "@/lib/policy/project-rules";
import { PROJECT_LIMITS } from "@/lib/projects/definitions";
import type { Project } from "@/lib/projects/project";
import { atMost, id } from "../fields";
import type { OperationContext } from "../operation";
import { visibleProject } from "../projects/view";

export const path = atMost("A path", PROJECT_LIMITS.pathChars).describe(
  "From the project's folder, such as notes/today.md.",
);

export const byPath = z.strictObject({ id, path: path.min(1, "Give the file's path.") });

export async function openProject(context: OperationContext, projectId: string): Promise<Project> {
  const project = await visibleProject(context, projectId);
  demandWorkInProject(context.actor, project);
  return project;
}
