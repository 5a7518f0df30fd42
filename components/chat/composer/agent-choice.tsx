import type { ReactNode } from "react";
import { labelAgents, useAgents, type Agent } from "@/components/agents/agent";
import { QuietSelect } from "./quiet-select";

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
    <QuietSelect label="Agent" value={agent} onChange={onAgent} labels={{ "": "No agent", ...labels }} />
  );
}
