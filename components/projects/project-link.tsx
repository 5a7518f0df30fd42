import Link from "next/link";
import type { ReactNode } from "react";
import { paths } from "@/components/shell/paths";
import { reachOf, useProjects } from "./project";

export function ProjectLink({ id }: { id: string }): ReactNode {
  const projects = useProjects().data;
  const project = projects?.find((known) => known.id === id);
  if (!project) return projects ? "One that is removed, or not open to you" : "…";
  return (
    <>
      <Link href={paths.project(id)} className="link">
        <bdi>{project.name}</bdi>
      </Link>{" "}
      ({reachOf(project)})
    </>
  );
}
