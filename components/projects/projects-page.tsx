"use client";

import { FolderCode, Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { Loaded } from "@/components/api/loaded";
import { paths } from "@/components/shell/paths";
import { CardList } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { DialogButton } from "@/components/ui/dialog-button";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { NewProjectDialog } from "./new-project-dialog";
import { useProjects, type Project } from "./project";
import { ProjectBadges } from "./project-badges";
import { SandboxNotice } from "./sandbox-notice";

function ProjectLine({ project }: { project: Project }): ReactNode {
  const me = useMe();
  const { id, name, path, members, ownerId } = project;
  const owner = ownerId === me.id ? "you" : members.find((member) => member.id === ownerId)?.name;
  const isMember = members.some((member) => member.id === me.id);
  const facts = [
    path,
    owner && `Owned by ${owner}`,
    countOf(members.length, "member"),
    !isMember && "You are not one",
  ];
  return (
    <li className="relative p-4 hover:bg-muted/40 sm:px-5">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className="min-w-0 font-semibold wrap-anywhere">
          <Link
            href={paths.project(id)}
            prefetch={false}
            className="after:absolute after:inset-0 hover:underline"
          >
            <bdi>{name}</bdi>
          </Link>
        </h2>
        <ProjectBadges project={project} />
      </div>
      <p className="mt-0.5 wrap-anywhere text-muted-foreground">{facts.filter(Boolean).join(" · ")}</p>
    </li>
  );
}

export function ProjectsPage(): ReactNode {
  const query = useProjects();
  return (
    <>
      <PageHeader
        title="Projects"
        description="Folders that a job's or a chat's files and commands are confined to."
        actions={
          <DialogButton
            variant="primary"
            icon={<Plus />}
            dialog={(close) => <NewProjectDialog onClose={close} />}
          >
            New project
          </DialogButton>
        }
      />
      <SandboxNotice />
      <Loaded query={query}>
        {(projects) =>
          projects.length > 0 ? (
            <CardList label="Projects">
              {projects.map((project) => (
                <ProjectLine key={project.id} project={project} />
              ))}
            </CardList>
          ) : (
            <EmptyState icon={<FolderCode />} title="No projects yet">
              With one, a job can keep files from run to run, run commands, and have a check.
            </EmptyState>
          )
        }
      </Loaded>
    </>
  );
}
