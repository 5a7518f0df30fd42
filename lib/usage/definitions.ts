export const MONTHLY_KEYS = ["tokensPerMonth", "costPerMonth"] as const;

export const BUDGET_KEYS = ["tokensPerRun", "costPerRun", ...MONTHLY_KEYS] as const;

/** Costs are in US dollars, and null is no cap. */
export type Budget = Record<(typeof BUDGET_KEYS)[number], number | null>;

export type MonthlyBudget = Pick<Budget, (typeof MONTHLY_KEYS)[number]>;

export const NO_BUDGET: Budget = {
  tokensPerRun: null,
  costPerRun: null,
  tokensPerMonth: null,
  costPerMonth: null,
};

/** What usage with no job is filed under. */
export const CHAT = { jobId: "00000000-0000-0000-0000-000000000000", name: "Chat" };
export const UNSAVED = { jobId: "00000000-0000-0000-0000-000000000001", name: "Dry runs of unsaved jobs" };

/** The payer of the sums over all owners, and so the id of the instance's cap. */
export const EVERYONE = "ffffffff-ffff-ffff-ffff-ffffffffffff";

export const USAGE_SCOPES = ["personal", "instance", "all"] as const;

/** The copies of jobs in older runs have none of these fields. */
export function budgetOf(job: Partial<Budget>): Budget {
  const { tokensPerRun = null, costPerRun = null, tokensPerMonth = null, costPerMonth = null } = job;
  return { tokensPerRun, costPerRun, tokensPerMonth, costPerMonth };
}

/** With more than two decimals where that takes them: a run often costs a small part of a cent. */
export function formatDollars(amount: number): string {
  const maximumFractionDigits = amount < 0.01 ? 6 : amount < 1 ? 4 : 2;
  return amount.toLocaleString("en", { style: "currency", currency: "USD", maximumFractionDigits });
}
