import { Crown, UserMinus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { client } from "@/components/api/client";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { peopleSource } from "@/components/users/people";
import { PersonDialog } from "@/components/users/person-dialog";
import type { Project } from "./project";

function AddMemberDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <PersonDialog
      title="Add a member"
      description="They can read and change every file, including any script that your jobs here run with your secrets."
      submit="Add"
      label="Person"
      people={peopleSource(["candidates", id], (q) => client.projects.candidates({ id, q }))}
      act={(userId) => client.projects.addMember({ id, userId })}
      onClose={onClose}
    />
  );
}

function MemberLine({
  project,
  member,
}: {
  project: Project;
  member: Project["members"][number];
}): ReactNode {
  const [dialog, setDialog] = useState<"give" | "remove">();
  const close = (): void => setDialog(undefined);
  const isOwner = member.id === project.ownerId;
  return (
    <li className="flex items-center gap-3 py-2.5 last:pb-0">
      <div className="min-w-0 grow wrap-anywhere">
        <p className="font-medium">
          <bdi>{member.name}</bdi>
        </p>
        <p className="text-muted-foreground">{member.email}</p>
      </div>
      {isOwner && <Badge>Project owner</Badge>}
      {!isOwner && project.manageable && (
        <Menu label={`Actions for ${member.email}`}>
          <MenuItem icon={<Crown />} onSelect={() => setDialog("give")}>
            Make project owner
          </MenuItem>
          <MenuItem danger icon={<UserMinus />} onSelect={() => setDialog("remove")}>
            Take out
          </MenuItem>
        </Menu>
      )}
      {dialog === "give" && (
        <ConfirmDialog
          title={`Give the project to ${member.name}?`}
          description="From then on only they choose its members, or remove it."
          confirm="Give"
          act={() => client.projects.update({ id: project.id, ownerId: member.id })}
          onClose={close}
        />
      )}
      {dialog === "remove" && (
        <ConfirmDialog
          title={`Take ${member.name} out of the project?`}
          description="They lose its files at once. Their jobs in it are kept, and skipped."
          confirm="Take out"
          act={() => client.projects.removeMember({ id: project.id, userId: member.id })}
          onClose={close}
        />
      )}
    </li>
  );
}

export function MembersSection({ project }: { project: Project }): ReactNode {
  const action = project.manageable && (
    <DialogButton size="sm" dialog={(close) => <AddMemberDialog id={project.id} onClose={close} />}>
      Add member
    </DialogButton>
  );
  return (
    <Section
      title="Members"
      description="They share its files. Each one's jobs stay private."
      action={action}
    >
      <ul aria-label="Members" className="divide-y border-t">
        {project.members.map((member) => (
          <MemberLine key={member.id} project={project} member={member} />
        ))}
      </ul>
    </Section>
  );
}
