import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { databaseNow } from "@/lib/db/clock";
import { findModel, priceOf } from "@/lib/models/provider";
import { endBudgetStreaks } from "@/lib/usage/alerts.sql";
import { lackOfPrice } from "@/lib/usage/caps";
import { MONTHLY_KEYS, type MonthlyBudget } from "@/lib/usage/definitions";
import { clearable, wholeNumber } from "../fields";

const COST_RANGE = "A cap on cost is a number of US dollars from 0 to 1,000,000,000.";

export const tokenCap = clearable(wholeNumber("A cap on tokens", 0, 1e15));
export const costCap = clearable(z.number(COST_RANGE).min(0, COST_RANGE).max(1e9, COST_RANGE));

export const monthlyBudgetInput = z.strictObject({ tokensPerMonth: tokenCap, costPerMonth: costCap });

export const budgetInput = z.strictObject({
  tokensPerRun: tokenCap,
  costPerRun: costCap,
  ...monthlyBudgetInput.shape,
});

const cap = z.number().nullable();

export const monthlyBudgetView = z.object({ tokensPerMonth: cap, costPerMonth: cap });

export const budgetView = z.object({ tokensPerRun: cap, costPerRun: cap, ...monthlyBudgetView.shape });

interface CapChange {
  /** The account, or EVERYONE. */
  capId: string;
  before: MonthlyBudget;
  after: MonthlyBudget;
  costField: string;
}

/** What goes with a change to an account's or the instance's caps. */
export async function reviewCaps(
  sql: Sql,
  { providers, settings }: Configuration,
  { capId, before, after, costField }: CapChange,
): Promise<void> {
  const model = findModel(providers, settings.defaultModel);
  if (before.costPerMonth === null && after.costPerMonth !== null && "provider" in model && !priceOf(model))
    throw invalid(costField, `This would stop all use of the default model: ${lackOfPrice(model)}`);
  if (MONTHLY_KEYS.some((key) => (after[key] ?? Infinity) > (before[key] ?? Infinity)))
    await endBudgetStreaks(sql, { capId }, await databaseNow(sql));
}
