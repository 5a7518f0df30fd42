import { z } from "zod";
import { AGENT_LIMITS, TOOL_RULES } from "@/lib/agents/definitions";
import { atMost, clearable, modelName, name } from "../fields";

function list(item: z.ZodString, most: number, what: string): z.ZodType<string[], string[]> {
  return z
    .array(item)
    .max(most, `An agent has at most ${most} ${what}.`)
    .transform((items) => [...new Set(items.filter(Boolean))]);
}

export const agentChange = z.strictObject({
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
