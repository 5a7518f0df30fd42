"use client";

import { BookOpen, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { AgentsHeader } from "@/components/agents/agents-header";
import { client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { EditMenu } from "@/components/forms/edit-menu";
import { Badge } from "@/components/ui/badge";
import { CardList } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { EmptyState } from "@/components/ui/empty-state";
import { NamedLine } from "@/components/ui/named-line";
import { useSkills, type Skill } from "./skill";
import { SkillDialog } from "./skill-dialog";

function SkillLine({ skill }: { skill: Skill }): ReactNode {
  const { id, name, description, builtIn, scope, manageable } = skill;
  const open = (close: () => void): ReactNode => <SkillDialog skill={skill} onClose={close} />;
  const action = manageable ? (
    <EditMenu
      name={name}
      edit={open}
      remove={{
        warning: "This cannot be undone. A job that still names it fails, and its owner is alerted.",
        act: () => client.skills.remove({ id }),
      }}
    />
  ) : (
    <DialogButton size="sm" aria-label={`Read ${name}`} dialog={open}>
      Read
    </DialogButton>
  );
  const badge = (
    <Badge tone={builtIn ? "brand" : "neutral"}>
      {builtIn ? "Built in" : scope === "instance" ? "Shared" : "Yours alone"}
    </Badge>
  );
  return (
    <NamedLine name={name} badge={badge} action={action}>
      <p dir="auto" className="w-fit text-muted-foreground">
        {description}
      </p>
    </NamedLine>
  );
}

export function SkillsPage(): ReactNode {
  const query = useSkills();
  return (
    <>
      <AgentsHeader
        description="Instructions that you write once, for chat to use and for jobs to run."
        actions={
          <DialogButton variant="primary" icon={<Plus />} dialog={(close) => <SkillDialog onClose={close} />}>
            Add skill
          </DialogButton>
        }
      />
      <Loaded query={query}>
        {(skills) => (
          <CardList label="Skills">
            {skills.map((skill) => (
              <SkillLine key={skill.id} skill={skill} />
            ))}
          </CardList>
        )}
      </Loaded>
      {query.data?.every(({ builtIn }) => builtIn) && (
        <EmptyState icon={<BookOpen />} title="No skills of your own yet">
          Write one here, or upload a SKILL.md in the Agent Skills format.
        </EmptyState>
      )}
    </>
  );
}
