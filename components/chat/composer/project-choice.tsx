import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { labelProjects, useProjects } from "@/components/projects/project";
import { QuietSelect } from "./quiet-select";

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
    <QuietSelect
      label="Project"
      value={projectId}
      onChange={onProject}
      labels={{ "": "No project", ...labels }}
    />
  );
}
