import { useQuery } from "@tanstack/react-query";
import { Crown, UserMinus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import { api, client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { SelectField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import { Options } from "@/components/forms/options";
import { namePerson } from "@/components/handovers/offers";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/card";
import { Menu, MenuItem } from "@/components/ui/menu";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import type { Project } from "./project";

function AddMemberDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { userId: "" } });
  const query = useQuery(api.projects.candidates.queryOptions({ input: { id, limit: LIMITS.pageRows } }));

  async function add({ userId }: { userId: string }): Promise<void> {
    if (!userId) throw invalid("userId", "Choose a person.");
    await client.projects.addMember({ id, userId });
  }

  return (
    <FormDialog
      title="Add a member"
      description="They can read and change every file, including any script that your jobs here run with your secrets."
      submit="Add"
      form={form}
      save={add}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ items }) => (
          <SelectField
            name="userId"
            label="Person"
            help={items.length === 0 && "There is nobody left to add."}
          >
            <Options
              labels={{
                "": "Choose a person",
                ...Object.fromEntries(items.map((person) => [person.id, namePerson(person)])),
              }}
            />
          </SelectField>
        )}
      </Loaded>
    </FormDialog>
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
        <p className="font-medium">{member.name}</p>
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
  const [adding, setAdding] = useState(false);
  const action = project.manageable && (
    <Button size="sm" onClick={() => setAdding(true)}>
      Add member
    </Button>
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
      {adding && <AddMemberDialog id={project.id} onClose={() => setAdding(false)} />}
    </Section>
  );
}
