import type { JSONSchema7 } from "ai";
import { BUDGET_KEYS } from "@/lib/usage/definitions";
import type { Arguments } from "./tool";

/** A budget's caps side by side, since small models misread nested objects. As text, so that one can be cleared. */
export const BUDGET_PARAMETERS = Object.fromEntries(
  BUDGET_KEYS.map((key): [string, JSONSchema7] => [
    key,
    { type: "string", description: key.startsWith("cost") ? "A cap in US dollars, such as 0.50." : "A cap." },
  ]),
);

/** Gathers the caps into `budget`. What is no number is left for the operation to refuse. */
export function withBudget(input: Arguments): Arguments {
  const { tokensPerRun, costPerRun, tokensPerMonth, costPerMonth, ...rest } = input;
  const caps = Object.entries({ tokensPerRun, costPerRun, tokensPerMonth, costPerMonth })
    .filter(([, cap]) => cap !== undefined)
    .map(([key, cap]) => [
      key,
      typeof cap === "string" && /\d/.test(cap) ? Number(cap.replace(/^\$|,(?=\d{3}\b)/g, "")) : cap,
    ]);
  return caps.length > 0 ? { ...rest, budget: Object.fromEntries(caps) as unknown } : rest;
}
