import { optionalNumber } from "@/components/forms/optional-number";
import type { Budget } from "@/lib/usage/definitions";

type Key = keyof Budget;

export function typedBudget<Keys extends Key>(budget: Pick<Budget, Keys>): Record<Keys, string> {
  const entries = Object.entries<number | null>(budget).map(([key, cap]) => [
    key,
    cap === null ? "" : String(cap),
  ]);
  return Object.fromEntries(entries) as Record<Keys, string>;
}

/** People type a cost with its sign. */
export function optionalCap(field: string, typed: string): number | null {
  return optionalNumber(field, typed.trim().replace(/^\$\s*(?=\S)/, ""));
}

export function budgetFrom<Keys extends Key>(typed: Record<Keys, string>): Pick<Budget, Keys> {
  const entries = Object.entries<string>(typed).map(([key, text]) => [
    key,
    optionalCap(`budget.${key}`, text),
  ]);
  return Object.fromEntries(entries) as Pick<Budget, Keys>;
}
