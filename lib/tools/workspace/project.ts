import { Problem } from "@/lib/base/problem";
import { demandWorkInProject } from "@/lib/policy/project-rules";
import { demand } from "@/lib/policy/rights";
import type { Project } from "@/lib/projects/project";
import type { PreparedCall, ToolContext } from "../tool";

/** An instance job may have a host project. A chat that others read has none. */
export function projectOf({ projectId, configuration, shared, run }: ToolContext): Project | undefined {
  return projectId === null || (shared && !run) ? undefined : configuration.projects.get(projectId);
}

/** Judged for each call, so that a right taken away in mid-run is gone at once. */
export function demandProject(context: ToolContext): Project {
  const project = projectOf(context);
  if (!project)
    throw new Problem("forbidden", "There is no project here, so there are no files or commands.");
  demand(context.actor, "workspace");
  demandWorkInProject(context.actor, project, context.ownerId);
  return project;
}

/** A sandbox bounds what a change can harm. On the host nothing does, so a person is asked. */
export function changeIn({ kind }: Project): Pick<PreparedCall, "rule" | "reason" | "writes"> {
  if (kind === "managed") return { rule: "allow", writes: true };
  return { rule: "ask", reason: "This acts on the server itself, with no sandbox.", writes: true };
}

export function nameOf({ kind, name, folder }: Project): string {
  return kind === "managed" ? `the project “${name}”` : `${folder} on the server`;
}
