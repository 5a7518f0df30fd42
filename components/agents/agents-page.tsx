"use client";

import { Bot, Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { EditMenu } from "@/components/ui/menu";
import { rulesInWords, useAgents, type Agent } from "./agent";
import { AgentDialog, SharedAgentDialog } from "./agent-dialog";
import { AgentsHeader } from "./agents-header";

function AgentLine({ agent }: { agent: Agent }): ReactNode {
  const { id, name, scope, instructions, model, fallbackModels, manageable } = agent;
  const [dialog, setDialog] = useState<"edit" | "read" | "remove">();
  const close = (): void => setDialog(undefined);
  return (
    <li className="flex items-start gap-3 p-4 sm:px-5">
      <div className="min-w-0 grow space-y-1 wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <h2 className="font-semibold">{name}</h2>
          <Badge>{scope === "instance" ? "Shared" : "Yours alone"}</Badge>
        </div>
        {instructions && <p className="line-clamp-2">{instructions}</p>}
        <p className="text-xs text-muted-foreground">
          {[model ?? "The default model", ...fallbackModels].join(", then ")}. {rulesInWords(agent)}
        </p>
      </div>
      {manageable ? (
        <EditMenu name={name} onEdit={() => setDialog("edit")} onRemove={() => setDialog("remove")} />
      ) : (
        <Button size="sm" aria-label={`Read ${name}`} onClick={() => setDialog("read")}>
          Read
        </Button>
      )}
      {dialog === "edit" && <AgentDialog saved={agent} onClose={close} />}
      {dialog === "read" && <SharedAgentDialog agent={agent} onClose={close} />}
      {dialog === "remove" && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          description="This cannot be undone. A job or chat that still names it fails until it is given another."
          confirm="Remove"
          act={() => client.agents.remove({ id })}
          onClose={close}
        />
      )}
    </li>
  );
}

export function AgentsPage(): ReactNode {
  const query = useAgents();
  const [adding, setAdding] = useState(false);
  return (
    <>
      <AgentsHeader
        description="Instructions, models and tool rules that a job or a chat takes on."
        actions={
          <Button variant="primary" icon={<Plus />} onClick={() => setAdding(true)}>
            Add agent
          </Button>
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
      {adding && <AgentDialog onClose={() => setAdding(false)} />}
    </>
  );
}
