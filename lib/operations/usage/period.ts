import { z } from "zod";
import type { Configuration } from "@/lib/configuration/configuration";
import { databaseNow } from "@/lib/db/clock";
import { NOBODY } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import { monthOf } from "@/lib/usage/day";
import { EVERYONE, USAGE_SCOPES } from "@/lib/usage/definitions";
import type { OperationContext } from "../operation";

export const periodInput = z.object({
  month: z
    .string()
    .trim()
    .regex(/^2\d{3}-(0[1-9]|1[0-2])$/, "A month is written like 2027-06.")
    .optional()
    .describe("Such as 2027-06, in the instance's zone; none is this month."),
  scope: z
    .enum(USAGE_SCOPES)
    .default("personal")
    .describe("One's own; for admins also the instance's jobs, or all accounts together."),
});

export const countsView = z.object({
  runs: z.number().describe("The runs, dry runs and chat answers that used tokens."),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cost: z.number().describe("In US dollars. It leaves out unpricedTokens."),
  unpricedTokens: z.number().describe("Used by a model with no price, so their cost is unknown."),
});

interface Period {
  month: string;
  current: boolean;
  payerId: string;
  configuration: Configuration;
}

/** Whose usage is asked for, and of when, if the caller may see it. */
export async function periodOf(
  { actor, store, configuration: source }: OperationContext,
  { month, scope }: z.infer<typeof periodInput>,
): Promise<Period> {
  if (scope !== "personal") demand(actor, "admin", "scope");
  if (scope === "instance") demand(actor, "schedule", "scope");
  const configuration = await source.current(store.sql);
  const thisMonth = monthOf(await databaseNow(store.sql), configuration.settings.timezone);
  return {
    month: month ?? thisMonth,
    current: !month || month === thisMonth,
    payerId: { personal: actor.id, instance: NOBODY, all: EVERYONE }[scope],
    configuration,
  };
}

export function accountName(ownerId: string, { owners }: Configuration): string {
  return ownerId === NOBODY ? "The instance's jobs" : (owners.get(ownerId)?.name ?? "A removed account");
}
