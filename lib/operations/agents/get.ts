import { byId } from "../fields";
import { operation } from "../operation";
import { agentView, viewAgent, visibleAgent } from "./view";

export const getAgent = operation("account", {
  method: "GET",
  path: "/agents/{id}",
  summary: "Show an agent",
})
  .input(byId)
  .output(agentView)
  .handler(async ({ context, input }) => viewAgent(await visibleAgent(context, input.id), context.actor));
