"use client";

import { useQuery } from "@tanstack/react-query";
import { LogOut, Pencil, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ProjectSecrets } from "@/components/secrets/project-secrets";
import { paths } from "@/components/shell/paths";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { FileBrowser } from "./files/file-browser";
import { MembersSection } from "./members-section";
import { NetworkSection } from "./network-section";
import type { Project } from "./project";
import { ProjectBadges } from "./project-badges";
import { LeaveDialog, RemoveProjectDialog, RenameDialog } from "./project-dialogs";
import { SandboxNotice } from "./sandbox-notice";

type Asking = "rename" | "leave" | "remove";

const OWNER_ONLY = "Only the project's owner does this.";

interface OpenProjectProps {
  project: Project;
  ask: (dialog: Asking) => void;
  mayGo: boolean;
}

function OpenProject({ project, ask, mayGo }: OpenProjectProps): ReactNode {
  const me = useMe();
  const { name, kind, path, lack, manageable, removable } = project;
  const isMember = project.members.some(({ id }) => id === me.id);
  return (
    <>
      <PageHeader
        back={{ href: paths.projects, label: "Projects" }}
        title={name}
        badge={<ProjectBadges project={project} />}
        description={
          <span className="wrap-anywhere">
            {path
              ? `${path} on the server. Commands run there with no sandbox.`
              : "Commands run in a sandbox that sees only these files and the system's programs."}
          </span>
        }
        actions={
          <>
            <Button
              icon={<Pencil />}
              disabled={!manageable}
              title={manageable ? undefined : OWNER_ONLY}
              onClick={() => ask("rename")}
            >
              Rename
            </Button>
            <Menu label={`Actions for ${name}`}>
              {isMember && project.ownerId !== me.id && (
                <MenuItem icon={<LogOut />} onSelect={() => ask("leave")}>
                  Leave
                </MenuItem>
              )}
              <MenuItem
                danger
                icon={<Trash2 />}
                unavailable={removable ? undefined : OWNER_ONLY}
                onSelect={() => ask("remove")}
              >
                Remove
              </MenuItem>
            </Menu>
          </>
        }
      />
      {kind === "managed" && <SandboxNotice />}
      {lack ? (
        <Notice tone="info">
          {isMember ? lack : "Only its members see its files, and you are not one."}
        </Notice>
      ) : (
        <FileBrowser projectId={project.id} paused={mayGo} />
      )}
      {!project.lack && <ProjectSecrets project={project} />}
      <MembersSection project={project} />
      {kind === "managed" && <NetworkSection project={project} />}
    </>
  );
}

export function ProjectPage({ id }: { id: string }): ReactNode {
  const router = useRouter();
  const [asking, setAsking] = useState<Asking>();
  // Once it is left or removed, there is nothing to fetch again.
  const mayGo = asking === "leave" || asking === "remove";
  const query = useQuery(api.projects.get.queryOptions({ input: { id }, enabled: !mayGo }));
  const onClose = (): void => setAsking(undefined);
  const onDone = (): void => router.replace(paths.projects);
  return (
    <Loaded query={query}>
      {(project) => (
        <>
          <OpenProject project={project} ask={setAsking} mayGo={mayGo} />
          {asking === "rename" && <RenameDialog {...{ project, onClose }} />}
          {asking === "leave" && <LeaveDialog {...{ project, onClose, onDone }} />}
          {asking === "remove" && <RemoveProjectDialog {...{ project, onClose, onDone }} />}
        </>
      )}
    </Loaded>
  );
}
