import type { ReactNode } from "react";
import { labelAgents, useAgents, type Agent } from "@/components/agents/agent";
import { Options } from "@/components/forms/options";

interface AgentChoiceProps {
  scope: Agent["scope"];
  agent: string | null;
  onAgent: (agent: string | null) => void;
}

/** Left out where there is nothing to choose. */
export function AgentChoice({ scope, agent, onAgent }: AgentChoiceProps): ReactNode {
  const labels = labelAgents(useAgents().data, scope, agent);
  if (Object.keys(labels).length === 0) return null;
  return (
    <select
      aria-label="Agent"
      value={agent ?? ""}
      onChange={(event) => onAgent(event.target.value || null)}
      className="field-sizing-content h-8 max-w-56 min-w-0 truncate rounded-lg bg-card px-1.5 text-xs text-muted-foreground hover:bg-muted"
    >
      <Options labels={{ "": "No agent", ...labels }} />
    </select>
  );
}
