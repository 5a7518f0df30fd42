import { agentKey } from "@/lib/agents/agent";
import { isNamedAnywhere } from "@/lib/agents/uses.sql";
import { Problem } from "@/lib/base/problem";
import { NOBODY } from "@/lib/policy/actor";
import { byId } from "../fields";
import { operation } from "../operation";
import { managedAgent } from "./view";

export const removeAgent = operation("account", {
  method: "DELETE",
  changes: "agent",
  path: "/agents/{id}",
  summary: "Remove an agent; a job or conversation that still names it fails, and says why",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context, input }) => {
    const { prisma, sql } = context.store;
    const agent = await managedAgent(context, input.id);
    const { agents } = await context.configuration.current(sql);
    const hidesShared = agent.ownerId !== NOBODY && agents.has(agentKey({ ...agent, ownerId: NOBODY }));
    if (hidesShared && (await isNamedAnywhere(sql, agent))) {
      throw new Problem(
        "conflict",
        "A shared agent has the same name, and would take over this one's jobs and chats with its own rules. Rename this one first.",
      );
    }
    await prisma.Agent.where({ id: agent.id }).deleteAll().firstOrThrow();
  });
