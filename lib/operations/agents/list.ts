import { z } from "zod";
import type { Agent } from "@/lib/agents/agent";
import { NOBODY } from "@/lib/policy/actor";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";
import { agentView, viewAgent } from "./view";

export const listAgents = operation("account", {
  method: "GET",
  path: "/agents",
  summary: "List one's own agents and the shared ones",
})
  .input(z.object(pageInput))
  .output(pageOf(agentView))
  .handler(async ({ context: { store, actor }, input }) => {
    const agents = await newestFirst(
      store.prisma.Agent.where(({ ownerId }) => ownerId.in([actor.id, NOBODY])),
      input,
    );
    return toPage(
      agents.map((agent) => viewAgent(agent as Agent, actor)),
      input.limit,
    );
  });
