import { z } from "zod";
import type { Agent } from "@/lib/agents/agent";
import { TOOL_RULES } from "@/lib/agents/definitions";
import { notFound } from "@/lib/base/problem";
import { NOBODY, scopeOf, SCOPES, type Actor } from "@/lib/policy/actor";
import { demand, lackOf } from "@/lib/policy/rights";
import type { OperationContext } from "../operation";

export const agentView = z.object({
  id: z.string(),
  name: z.string(),
  scope: z.enum(SCOPES).describe("An instance agent is shared with everyone."),
  instructions: z.string(),
  model: z.string().nullable(),
  fallbackModels: z.array(z.string()),
  skills: z.array(z.string()),
  tools: z.record(z.string(), z.enum(TOOL_RULES)),
  manageable: z.boolean(),
});

export function viewAgent(agent: Agent, actor: Actor): z.infer<typeof agentView> {
  const manageable = agent.ownerId === actor.id || !lackOf(actor, "sharedAgents");
  return { ...agent, scope: scopeOf(agent.ownerId), manageable };
}

export async function visibleAgent({ store, actor }: OperationContext, id: string): Promise<Agent> {
  const agent = await store.prisma.Agent.where(({ ownerId }) => ownerId.in([actor.id, NOBODY])).first({ id });
  if (!agent) throw notFound("agent");
  return agent as Agent;
}

export async function managedAgent(context: OperationContext, id: string): Promise<Agent> {
  const agent = await visibleAgent(context, id);
  if (agent.ownerId === NOBODY) demand(context.actor, "sharedAgents");
  return agent;
}
