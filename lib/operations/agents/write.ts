import { isDeepStrictEqual } from "node:util";
import { findAgent, type Agent } from "@/lib/agents/agent";
import { AGENT_LIMITS } from "@/lib/agents/definitions";
import { followRename } from "@/lib/agents/uses.sql";
import { without } from "@/lib/base/objects";
import { invalid, Problem } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { lockNamed, type Sql } from "@/lib/db/database";
import { countOf } from "@/lib/db/store";
import { refuseUnknownModel } from "@/lib/models/provider";
import { NOBODY } from "@/lib/policy/actor";
import { holdBindings } from "@/lib/secrets/bindings.sql";
import { findSkill } from "@/lib/skills/skills.sql";
import { listTools, type ListedTool } from "@/lib/tools/catalogue";
import type { OperationContext } from "../operation";

export function blankAgent(id: string, ownerId: string): Agent {
  return { id, ownerId, name: "", instructions: "", model: null, fallbackModels: [], skills: [], tools: {} };
}

/** The one way that an agent is created or changed. It runs in its operation's transaction. */
export async function writeAgent(
  { store: { prisma, sql }, configuration, abilities, actor }: OperationContext,
  before: Agent,
  change: Partial<Omit<Agent, "id" | "ownerId">>,
): Promise<Agent> {
  const agent: Agent = { ...before, ...without(change, undefined) };
  const { id, ownerId, name } = agent;
  // Requests that arrive together must not each find the name free, or room for one more.
  await lockNamed(sql, "agents");
  const current = await configuration.current(sql);

  const namesake = name !== before.name && findAgent(current.agents, ownerId, name);
  if (namesake && "id" in namesake && namesake.id !== id) {
    throw new Problem("conflict", `There is an agent “${namesake.name}” already. Use another name.`, "name");
  }
  const others = prisma.Agent.where({ ownerId }).where((other) => other.id.neq(id));
  if ((await countOf(others)) >= AGENT_LIMITS.perOwner) {
    throw new Problem(
      "limit-reached",
      `There can be at most ${AGENT_LIMITS.perOwner} such agents. Remove one.`,
    );
  }
  await refuseBadReferences(sql, current, agent, before);
  agent.tools = spelledRight(agent.tools, before, listTools(current, await abilities()));

  if (before.name && name !== before.name) await followRename(sql, before, name);
  await prisma.Agent.upsert({ create: agent, update: agent });
  if (ownerId === NOBODY && !isDeepStrictEqual(agent, before)) {
    await holdBindings(sql, { kind: "agent", id, name }, actor.id);
  }
  return agent;
}

/** A misspelt `deny` would deny nothing, so an unknown tool is refused. A rule outlives its MCP server, though. */
function spelledRight(rules: Agent["tools"], before: Agent, listed: ListedTool[]): Agent["tools"] {
  const known = [...listed.map(({ name }) => name), ...Object.keys(before.tools)];
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const entries = Object.entries(rules).map(([typed, rule]) => {
    const name = known.includes(typed) ? typed : known.find((other) => plain(other) === plain(typed));
    if (!name) throw invalid("tools", `There is no tool “${typed}”. GET /tools lists yours.`);
    return [name, rule] as const;
  });
  return Object.fromEntries(entries);
}

async function refuseBadReferences(
  sql: Sql,
  { providers }: Configuration,
  agent: Agent,
  before: Agent,
): Promise<void> {
  refuseUnknownModel(providers, agent.model, "model");
  for (const name of agent.fallbackModels) refuseUnknownModel(providers, name, "fallbackModels");
  for (const name of agent.skills.filter((skill) => !before.skills.includes(skill))) {
    const skill = await findSkill(sql, agent.ownerId, name);
    if ("missing" in skill) throw invalid("skills", skill.missing);
  }
}
