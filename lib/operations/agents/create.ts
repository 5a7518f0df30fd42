import { z } from "zod";
import { newId } from "@/lib/base/ids";
import { ownerIdFor, SCOPES } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import { name } from "../fields";
import { operation } from "../operation";
import { agentChange } from "./input";
import { agentView, viewAgent } from "./view";
import { blankAgent, writeAgent } from "./write";

export const createAgent = operation("account", {
  method: "POST",
  changes: "agent",
  path: "/agents",
  summary: "Add an agent",
  successStatus: 201,
})
  .input(agentChange.extend({ name, scope: z.enum(SCOPES).default("personal") }))
  .output(agentView)
  .handler(async ({ context, input: { scope, ...change } }) => {
    const { actor } = context;
    if (scope === "instance") demand(actor, "sharedAgents", "scope");
    return viewAgent(await writeAgent(context, blankAgent(newId(), ownerIdFor(actor, scope)), change), actor);
  });
