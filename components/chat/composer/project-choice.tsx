import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { Options } from "@/components/forms/options";
import { labelProjects, useProjects } from "@/components/projects/project";

interface ProjectChoiceProps {
  projectId: string | null;
  onProject: (projectId: string | null) => void;
}

/** Left out where there is nothing to choose. */
export function ProjectChoice({ projectId, onProject }: ProjectChoiceProps): ReactNode {
  const { lacks } = useMe();
  const labels = labelProjects(useProjects().data, projectId);
  if (projectId === null && (lacks.workspace || Object.keys(labels).length === 0)) return null;
  return (
    <select
      aria-label="Project"
      value={projectId ?? ""}
      onChange={(event) => onProject(event.target.value || null)}
      className="field-sizing-content h-8 max-w-56 min-w-0 truncate rounded-lg bg-card px-1.5 text-xs text-muted-foreground hover:bg-muted"
    >
      <Options labels={{ "": "No project", ...labels }} />
    </select>
  );
}
