import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { api, type Outputs } from "@/components/api/client";
import { LIMITS } from "@/lib/base/limits";

export type Agent = Outputs["agents"]["get"];

export function useAgents(): UseQueryResult<Agent[]> {
  return useQuery(
    api.agents.list.queryOptions({
      input: { limit: LIMITS.pageRows },
      select: ({ items }) => items.toSorted((a, b) => a.name.localeCompare(b.name)),
    }),
  );
}

/** The agent that a job or a conversation of this scope means by a name: a personal one goes first. */
export function agentNamed(agents: Agent[], scope: Agent["scope"], name: string | null): Agent | undefined {
  const named = agents.filter((agent) => agent.name.toLowerCase() === name?.toLowerCase());
  return named.find((agent) => agent.scope === scope) ?? named.find((agent) => agent.scope === "instance");
}

/** A select's labels for the agents that this scope can use, and for the chosen one even if it is gone. */
export function labelAgents(
  agents: Agent[] | undefined,
  scope: Agent["scope"],
  chosen: string | null,
): Record<string, string> {
  const usable = (agents ?? []).filter((agent) => scope === "personal" || agent.scope === "instance");
  return {
    ...(chosen && { [chosen]: agents ? `${chosen} (missing)` : chosen }),
    ...Object.fromEntries(usable.map(({ name }) => [name, name])),
  };
}

const RULE_VERBS = { allow: "Always allows", ask: "Asks before", deny: "Never uses" };

export function rulesInWords({ tools }: Agent): string {
  const sentences = Object.entries(RULE_VERBS).flatMap(([rule, verb]) => {
    const names = Object.keys(tools).filter((name) => tools[name] === rule);
    return names.length > 0 ? `${verb} ${names.join(", ")}.` : [];
  });
  return sentences.join(" ") || "Keeps the default tool rules.";
}
