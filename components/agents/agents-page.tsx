"use client";

import { Bot, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { EditMenu } from "@/components/forms/edit-menu";
import { Badge } from "@/components/ui/badge";
import { CardList } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { EmptyState } from "@/components/ui/empty-state";
import { NamedLine } from "@/components/ui/named-line";
import { rulesInWords, useAgents, type Agent } from "./agent";
import { AgentDialog } from "./agent-dialog";
import { AgentsHeader } from "./agents-header";
import { SharedAgentDialog } from "./shared-agent-dialog";

function AgentLine({ agent }: { agent: Agent }): ReactNode {
  const { id, name, scope, instructions, model, fallbackModels, manageable } = agent;
  const action = manageable ? (
    <EditMenu
      name={name}
      edit={(close) => <AgentDialog saved={agent} onClose={close} />}
      remove={{
        warning: "This cannot be undone. A job or chat that still names it fails until it is given another.",
        act: () => client.agents.remove({ id }),
      }}
    />
  ) : (
    <DialogButton
      size="sm"
      aria-label={`Read ${name}`}
      dialog={(close) => <SharedAgentDialog agent={agent} onClose={close} />}
    >
      Read
    </DialogButton>
  );
  return (
    <NamedLine
      name={name}
      badge={<Badge>{scope === "instance" ? "Shared" : "Yours alone"}</Badge>}
      action={action}
    >
      {instructions && (
        <p dir="auto" className="line-clamp-2 w-fit">
          {instructions}
        </p>
      )}
      <p className="text-xs text-muted-foreground">
        {[model ?? "The default model", ...fallbackModels].join(", then ")}. {rulesInWords(agent)}
      </p>
    </NamedLine>
  );
}

export function AgentsPage(): ReactNode {
  const query = useAgents();
  return (
    <>
      <AgentsHeader
        description="Instructions, models and tool rules that a job or a chat takes on."
        actions={
          <DialogButton variant="primary" icon={<Plus />} dialog={(close) => <AgentDialog onClose={close} />}>
            Add agent
          </DialogButton>
        }
      />
      <Loaded query={query}>
        {(agents) =>
          agents.length === 0 ? (
            <EmptyState icon={<Bot />} title="No agents yet">
              Without one, a model reads freely and asks you before anything risky. Add one to let a job act
              without asking, to keep it from a tool, or to give it fallback models.
            </EmptyState>
          ) : (
            <CardList label="Agents">
              {agents.map((agent) => (
                <AgentLine key={agent.id} agent={agent} />
              ))}
            </CardList>
          )
        }
      </Loaded>
    </>
  );
}
