import { NOBODY } from "@/lib/policy/actor";
import type { ToolRule } from "./definitions";

export interface Agent {
  id: string;
  ownerId: string;
  name: string;
  instructions: string;
  model: string | null;
  fallbackModels: string[];
  skills: string[];
  /** A tool that is not named here keeps its default rule. */
  tools: Record<string, ToolRule>;
}

/** By `agentKey`. */
export type Agents = Map<string, Agent>;

export function agentKey({ ownerId, name }: Pick<Agent, "ownerId" | "name">): string {
  return `${ownerId} ${name.toLowerCase()}`;
}

/** A person's own agent goes before a shared one of that name. Null where none is named. */
export function findAgent(
  agents: Agents,
  ownerId: string,
  name: string | null | undefined,
): Agent | { missing: string } | null {
  if (!name) return null;
  const whose = ownerId === NOBODY ? "shared agent" : "agent";
  return (
    agents.get(agentKey({ ownerId, name })) ??
    agents.get(agentKey({ ownerId: NOBODY, name })) ?? {
      missing: `There is no ${whose} “${name}”. Add it under Settings → Agents and skills, or choose another.`,
    }
  );
}

export function ruleOf(agent: Agent | null, tool: string): ToolRule | undefined {
  return agent && Object.hasOwn(agent.tools, tool) ? agent.tools[tool] : undefined;
}

const FREEDOM = { deny: 0, ask: 1, default: 2, allow: 3 };

/** Whether `other` may use some tool more freely than `agent` may. Null stands for the default rules. */
export function isFreerThan(other: Agent | null, agent: Agent | null): boolean {
  return Object.keys({ ...other?.tools, ...agent?.tools }).some(
    (tool) => FREEDOM[ruleOf(other, tool) ?? "default"] > FREEDOM[ruleOf(agent, tool) ?? "default"],
  );
}
