import { z } from "zod";
import { AGENT_LIMITS, TOOL_RULES } from "@/lib/agents/definitions";
import { newId } from "@/lib/base/ids";
import { ownerIdFor, SCOPES } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import { atMost, clearable, id, modelName, name } from "../fields";
import { operation } from "../operation";
import { agentView, managedAgent, viewAgent } from "./view";
import { blankAgent, writeAgent } from "./write";

function list(item: z.ZodString, most: number, what: string): z.ZodType<string[], string[]> {
  return z
    .array(item)
    .max(most, `An agent has at most ${most} ${what}.`)
    .transform((items) => [...new Set(items.filter(Boolean))]);
}

const agentChange = z.strictObject({
  name: name.optional(),
  instructions: atMost("An agent's instructions", AGENT_LIMITS.instructionChars).trim().optional(),
  model: clearable(modelName).describe(
    "“provider/model”, unless a job names its own; none takes the default.",
  ),
  fallbackModels: list(modelName, AGENT_LIMITS.fallbackModels, "fallback models")
    .optional()
    .describe("Asked in this order when the model fails."),
  skills: list(atMost("A skill's name", 64).trim().toLowerCase(), AGENT_LIMITS.skills, "skills").optional(),
  tools: z
    .record(z.string().max(100), z.enum(TOOL_RULES, "A tool's rule is allow, ask or deny."))
    .refine(
      (rules) => Object.keys(rules).length <= AGENT_LIMITS.toolRules,
      `An agent has at most ${AGENT_LIMITS.toolRules} tool rules.`,
    )
    .optional()
    .describe("All of its rules, by tool. A tool that is left out keeps its default."),
});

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
