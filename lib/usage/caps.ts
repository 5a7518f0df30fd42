import type { Models } from "@/lib/agents/models";
import type { Configuration } from "@/lib/configuration/configuration";
import { priceOf, type ChosenModel } from "@/lib/models/provider";
import { NOBODY } from "@/lib/policy/actor";
import { EVERYONE, type Budget, type MonthlyBudget } from "./definitions";
import type { Payer } from "./record.sql";

export interface Cap {
  of: "run" | "job" | "account" | "instance";
  /** The job, the account, or EVERYONE. */
  id: string;
  ownerId: string;
  tokens: number | null;
  cost: number | null;
}

export interface Refusal {
  kind: "refused";
  cap: Cap;
  message: string;
  /** The model is at fault, and the cap may have room. */
  unpriced?: boolean;
}

export const CAP_NAMES: Record<Cap["of"], string> = {
  run: "The job's budget for one run",
  job: "The job's monthly budget",
  account: "Your account's monthly budget",
  instance: "The instance's monthly budget",
};

export function instanceBudget({ settings }: Pick<Configuration, "settings">): MonthlyBudget {
  return { tokensPerMonth: settings.instanceTokensPerMonth, costPerMonth: settings.instanceCostPerMonth };
}

/** Every cap that a call by this payer must fit, narrowest first. It needs no query. */
export function capsOn(
  { ownerId, jobId }: Pick<Payer, "ownerId" | "jobId">,
  budget: Partial<Budget>,
  configuration: Configuration,
): Cap[] {
  const caps: Cap[] = [];
  function add(of: Cap["of"], id: string, tokens: number | null = null, cost: number | null = null): void {
    if (tokens !== null || cost !== null) caps.push({ of, id, ownerId, tokens, cost });
  }
  // An instance job borrows the instance owner's rights, but not their account's budget.
  const account = ownerId === NOBODY ? undefined : configuration.owners.get(ownerId);
  const { instanceTokensPerMonth, instanceCostPerMonth } = configuration.settings;
  add("run", jobId, budget.tokensPerRun, budget.costPerRun);
  add("job", jobId, budget.tokensPerMonth, budget.costPerMonth);
  add("account", ownerId, account?.tokensPerMonth, account?.costPerMonth);
  add("instance", EVERYONE, instanceTokensPerMonth, instanceCostPerMonth);
  return caps;
}

/** A model with no price is not free, so a cap on cost cannot let it run. */
export function unpricedUnder(caps: Cap[], model: ChosenModel): Refusal | null {
  const cap = caps.find(({ cost }) => cost !== null);
  if (!cap || priceOf(model)) return null;
  return {
    kind: "refused",
    cap,
    unpriced: true,
    message: `${CAP_NAMES[cap.of]} caps cost, but ${lackOfPrice(model)}`,
  };
}

/** A fallback that could only be refused would hide why the model before it failed, and stop those after it. */
export function withPricedFallbacks([first, ...fallbacks]: Models, caps: Cap[]): Models {
  return [first, ...fallbacks.filter((model) => !unpricedUnder(caps, model))];
}

export function lackOfPrice({ provider, modelId }: ChosenModel): string {
  return `the model “${provider.name}/${modelId}” has no price. An admin can enter its prices under Settings → Models (0 if it is free). Or choose another model, or cap tokens instead.`;
}
