import { agentOwnerAt } from "@/lib/agent/abilities";
import { findAgent, ruleOf, type Agent } from "@/lib/agents/agent";
import { Problem } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { TOOL_GROUPS } from "./groups";
import { mcpTools } from "./mcp/source";
import { contextAt, type Site } from "./site";
import type { PreparedCall, Tool, ToolSource } from "./tool";

const SOURCES = [...TOOL_GROUPS.map(({ source }) => source), mcpTools];

/** The tools that a site has, each with the source that is asked for it again before every call. */
export type Offer = Map<string, { tool: Tool; source: ToolSource }>;

/** An agent only takes tools away: what there is to take comes from its user's grants. */
export async function offerAt(site: Site, configuration: Configuration): Promise<Offer> {
  const agent = agentAt(site, configuration);
  const context = contextAt(site, configuration);
  const offer: Offer = new Map();
  for (const source of [site.ownTools, ...SOURCES]) {
    for (const tool of await source(context)) {
      if (!offer.has(tool.name) && ruleOf(agent, tool.name) !== "deny")
        offer.set(tool.name, { tool, source });
    }
  }
  return offer;
}

/** Prepares a call under the rights and rules of this moment. Throws a Problem, which the model is told. */
export async function prepareAt(
  site: Site,
  offer: Offer,
  name: string,
  input: unknown,
  configuration: Configuration,
): Promise<{ prepared: PreparedCall; agent: Agent | null }> {
  const agent = agentAt(site, configuration);
  if (agent && ruleOf(agent, name) === "deny")
    throw new Problem("forbidden", `The agent “${agent.name}” may not use ${name}.`);
  const source = offer.get(name)?.source;
  if (!source) {
    const known = [...offer.keys()].join(", ") || "none";
    throw new Problem("not-found", `The tool ${name} is unavailable. The tools here are: ${known}.`);
  }
  const context = contextAt(site, configuration);
  const tool = (await source(context)).find((offered) => offered.name === name);
  if (!tool)
    throw new Problem("forbidden", `${name} is no longer available: its grant or its plugin is gone.`);
  return { prepared: await tool.prepare(input, context), agent };
}

function agentAt({ place, agent: name }: Site, { agents }: Configuration): Agent | null {
  const agent = findAgent(agents, agentOwnerAt(place), name);
  if (agent && "missing" in agent) throw new Problem("not-found", agent.missing);
  return agent;
}
