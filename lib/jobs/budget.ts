import { modelsOfJob, type Models } from "@/lib/agents/models";
import { without } from "@/lib/base/objects";
import { invalid } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Job } from "@/lib/db/rows";
import type { Tables } from "@/lib/db/store";
import type { ChosenModel } from "@/lib/models/provider";
import { capsOn, unpricedUnder, withPricedFallbacks, type Refusal } from "@/lib/usage/caps";
import { BUDGET_KEYS, budgetOf, NO_BUDGET, type Budget } from "@/lib/usage/definitions";
import type { Payer } from "@/lib/usage/record.sql";
import { reviseJobs } from "./revise";

/** A wake-up that a run set draws on the month of the job that began its chain. */
export function payerOf(job: Pick<Job, "id" | "ownerId" | "name" | "chainId">): Payer {
  return { ownerId: job.ownerId, jobId: job.chainId ?? job.id, name: job.name };
}

/** A cap that is left out stays, and null in place of the budget lifts them all. */
export function budgetAfter(before: Budget, change: Partial<Budget> | null | undefined): Budget {
  if (change === null) return NO_BUDGET;
  return { ...budgetOf(before), ...without(change ?? {}, undefined) };
}

/** The model that a run asks first, if there is one. */
export function firstModelOf(
  job: Pick<Job, "ownerId" | "agent" | "model">,
  configuration: Configuration,
): ChosenModel | null {
  const models = modelsOfJob(configuration, job);
  return "missing" in models ? null : models[0];
}

export type CappedJob = Budget & Pick<Job, "id" | "ownerId" | "name" | "chainId" | "agent" | "model">;

/** The models that a run may ask, in order. */
export function modelsWithinCaps(job: CappedJob, configuration: Configuration): Models | { missing: string } {
  const models = modelsOfJob(configuration, job);
  if ("missing" in models || models.length === 1) return models;
  return withPricedFallbacks(models, capsOn(payerOf(job), job, configuration));
}

/** Why a cap on cost would skip every run of this job. */
export function unpricedModelOf(job: Job, configuration: Configuration): Refusal | null {
  const model = job.prompt === null ? null : firstModelOf(job, configuration);
  return model && unpricedUnder(capsOn(payerOf(job), job, configuration), model);
}

/** A job that lost its model's price can still be edited in other ways. */
export function refuseUnpricedModel(job: Job, stored: Job | null, configuration: Configuration): void {
  const unpriced = unpricedModelOf(job, configuration);
  if (!unpriced || (stored && unpricedModelOf(stored, configuration)?.message === unpriced.message)) return;
  const fields = {
    run: "budget.costPerRun",
    job: "budget.costPerMonth",
    account: "model",
    instance: "model",
  };
  throw invalid(fields[unpriced.cap.of], unpriced.message);
}

/** A wake-up that a run sets takes its job's budget, and keeps it if that job is removed first. */
export async function inheritedBudget({ prisma }: Tables, setByJobId: string): Promise<Budget> {
  return budgetOf((await prisma.Job.first({ id: setByJobId })) ?? {});
}

export async function passBudgetToWakeUps({ prisma }: Tables, job: Job, stored: Job): Promise<void> {
  if (BUDGET_KEYS.every((key) => job[key] === stored[key])) return;
  await reviseJobs(prisma.Job.where({ ownerId: stored.ownerId, chainId: job.id }), budgetOf(job));
}
