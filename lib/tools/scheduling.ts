import type { Abilities, Place, ToolDefinition } from "@/lib/agent/abilities";
import { Problem } from "@/lib/base/problem";
import type { Tool } from "./tool";

/** One of the tools that are made of operations, for the runner. Its rules stand in for saving a job paused. */
export function schedulingTool(
  { name, description, inputSchema }: ToolDefinition,
  abilities: () => Promise<Abilities>,
  place: Place,
): Tool {
  return {
    name,
    description,
    inputSchema,
    async prepare(input) {
      const review = await (await abilities()).reviewTool(place, name, input);
      if ("refusal" in review) throw new Problem("invalid-input", review.refusal);
      return {
        summary: review.summary,
        rule: review.caution ? "ask" : "allow",
        reason: review.caution,
        writes: review.changesJobs,
        changesJobs: review.changesJobs,
        perform: async () => (await abilities()).callTool({ ...place, ruled: true }, name, input),
      };
    },
  };
}
