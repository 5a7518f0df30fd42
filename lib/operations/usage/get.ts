import { z } from "zod";
import type { Configuration } from "@/lib/configuration/configuration";
import { NOBODY } from "@/lib/policy/actor";
import { instanceBudget } from "@/lib/usage/caps";
import { daysOf } from "@/lib/usage/day";
import { EVERYONE, type MonthlyBudget } from "@/lib/usage/definitions";
import { dearestJobs, sumCounts, totalsBy } from "@/lib/usage/report.sql";
import { operation } from "../operation";
import { monthlyBudgetView } from "./budget";
import { accountName, countsView, periodInput, periodOf } from "./period";

const MOST_ROWS = 20;

const named = countsView.extend({ name: z.string() });

export const getUsage = operation("account", {
  method: "GET",
  path: "/usage",
  summary: "A month's tokens and cost, by day, model, job and account",
})
  .input(periodInput)
  .output(
    z.object({
      month: z.string(),
      current: z.boolean().describe("Whether that is this month."),
      timezone: z.string(),
      total: countsView,
      budget: monthlyBudgetView.describe("The caps on this total, as they are now."),
      days: z.array(countsView.extend({ day: z.string() })),
      models: z.array(named),
      jobs: z
        .array(
          named.extend({ id: z.string().nullable().describe("Null for chat, and once the job is gone.") }),
        )
        .describe(`The ${MOST_ROWS} dearest. Empty for all accounts together.`),
      accounts: z
        .array(named.extend({ id: z.string().nullable().describe("Null for the instance's jobs.") }))
        .describe(`The ${MOST_ROWS} dearest, for all accounts together.`),
    }),
  )
  .handler(async ({ context, input }) => {
    const { sql } = context.store;
    const { month, current, payerId, configuration } = await periodOf(context, input);
    const [days, models, jobs, accounts] = await Promise.all([
      totalsBy(sql, "day", month, payerId),
      totalsBy(sql, "model", month, payerId),
      payerId === EVERYONE ? [] : dearestJobs(sql, month, payerId, MOST_ROWS),
      payerId === EVERYONE ? totalsBy(sql, "account", month, payerId) : [],
    ]);
    return {
      month,
      current,
      timezone: configuration.settings.timezone,
      total: sumCounts(days),
      budget: budgetOn(payerId, configuration),
      days: daysOf(month).map((day) => ({ day, ...sumCounts(days.filter(({ key }) => key === day)) })),
      models: models.map((total) => ({ ...total, name: total.key })),
      jobs: jobs.map((total) => ({ ...total, id: total.exists ? total.key : null })),
      accounts: accounts.slice(0, MOST_ROWS).map((total) => ({
        ...total,
        id: total.key === NOBODY ? null : total.key,
        name: accountName(total.key, configuration),
      })),
    };
  });

function budgetOn(payerId: string, configuration: Configuration): MonthlyBudget {
  if (payerId === EVERYONE) return instanceBudget(configuration);
  const account = payerId === NOBODY ? undefined : configuration.owners.get(payerId);
  return account ?? { tokensPerMonth: null, costPerMonth: null };
}
