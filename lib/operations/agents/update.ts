import { id } from "../fields";
import { operation } from "../operation";
import { agentChange } from "./input";
import { agentView, managedAgent, viewAgent } from "./view";
import { writeAgent } from "./write";

export const updateAgent = operation("account", {
  method: "PATCH",
  changes: "agent",
  path: "/agents/{id}",
  summary: "Change an agent; its rules apply from the next tool call, and its jobs follow a new name",
})
  .input(agentChange.extend({ id }))
  .output(agentView)
  .handler(async ({ context, input: { id, ...change } }) =>
    viewAgent(await writeAgent(context, await managedAgent(context, id), change), context.actor),
  );
