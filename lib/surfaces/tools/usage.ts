import { Problem } from "@/lib/base/problem";
import type { Counts } from "@/lib/usage/report.sql";
import { jobAt } from "../desk/desk";
import type { Tool } from "./tool";

/** A model would read a cost of 0 as free. */
function told({ runs, inputTokens, outputTokens, cost, unpricedTokens }: Counts): object {
  const unknown = unpricedTokens > 0 && { tokensOfUnknownCost: unpricedTokens };
  const tokens = inputTokens + outputTokens;
  return {
    runs,
    tokens,
    dollars: unknown && unpricedTokens === tokens ? "unknown" : Number(cost.toFixed(6)),
    ...unknown,
  };
}

export const cronUsage: Tool = {
  name: "CronUsage",
  description: "Gives a month's tokens, cost and budget: the person's own, or one job's.",
  listing: { purpose: "Read usage, in chat" },
  effect: "reads",
  inputSchema: {
    type: "object",
    properties: {
      id: { type: "string", description: "A job's id, from CronList. Leave it out for all." },
      month: { type: "string", description: "Such as 2027-06. Leave it out for this month." },
      scope: {
        type: "string",
        enum: ["personal", "instance", "all"],
        description: "Only admins go beyond personal.",
      },
    },
  },
  async run(desk, input) {
    const { id, month, scope } = input as { id?: string; month?: string; scope?: "personal" };
    if (id) {
      const { name, budget } = await jobAt(desk, id);
      const used = await desk.operations.usage.ofJob({ id, month: month || undefined });
      return { answer: { name, month: used.month, ...told(used), budget } };
    }
    if (desk.place.shared && input.scope !== "instance")
      throw new Problem(
        "forbidden",
        "Others read this conversation, so only the scope “instance” is shown here.",
      );
    const usage = await desk.operations.usage.get({ month: month || undefined, scope });
    const [jobs, accounts, models] = [usage.jobs, usage.accounts, usage.models].map((rows) =>
      rows.length > 0 ? rows.map((row) => ({ name: row.name, ...told(row) })) : undefined,
    );
    return {
      answer: { month: usage.month, ...told(usage.total), budget: usage.budget, jobs, accounts, models },
    };
  },
};
