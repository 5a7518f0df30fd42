"use client";

import { BookOpen, Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { AgentsHeader } from "@/components/agents/agents-header";
import { client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { EditMenu } from "@/components/ui/menu";
import { useSkills, type Skill } from "./skill";
import { SkillDialog } from "./skill-dialog";

function SkillLine({ skill }: { skill: Skill }): ReactNode {
  const { id, name, description, builtIn, scope, manageable } = skill;
  const [dialog, setDialog] = useState<"open" | "remove">();
  const close = (): void => setDialog(undefined);
  return (
    <li className="flex items-start gap-3 p-4 sm:px-5">
      <div className="min-w-0 grow">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h2 className="font-semibold wrap-anywhere">{name}</h2>
          <Badge tone={builtIn ? "brand" : "neutral"}>
            {builtIn ? "Built in" : scope === "instance" ? "Shared" : "Yours alone"}
          </Badge>
        </div>
        <p className="mt-0.5 wrap-anywhere text-muted-foreground">{description}</p>
      </div>
      {manageable ? (
        <EditMenu name={name} onEdit={() => setDialog("open")} onRemove={() => setDialog("remove")} />
      ) : (
        <Button size="sm" aria-label={`Read ${name}`} onClick={() => setDialog("open")}>
          Read
        </Button>
      )}
      {dialog === "open" && <SkillDialog skill={skill} onClose={close} />}
      {dialog === "remove" && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          description="This cannot be undone. A job that still names it fails, and its owner is alerted."
          confirm="Remove"
          act={() => client.skills.remove({ id })}
          onClose={close}
        />
      )}
    </li>
  );
}

export function SkillsPage(): ReactNode {
  const query = useSkills();
  const [adding, setAdding] = useState(false);
  return (
    <>
      <AgentsHeader
        description="Instructions that you write once, for chat to use and for jobs to run."
        actions={
          <Button variant="primary" icon={<Plus />} onClick={() => setAdding(true)}>
            Add skill
          </Button>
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
      {adding && <SkillDialog onClose={() => setAdding(false)} />}
    </>
  );
}
