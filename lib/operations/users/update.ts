import { z } from "zod";
import { Problem } from "@/lib/base/problem";
import type { Tables } from "@/lib/db/store";
import { removeSpentOneShots } from "@/lib/jobs/one-shots.sql";
import { lockSlots } from "@/lib/jobs/slots.sql";
import { PLUGIN_NAMES } from "@/lib/plugins/definitions";
import { UNFINISHED_STATUSES } from "@/lib/runs/definitions";
import { cancelRuns } from "@/lib/runs/cancel.sql";
import { id, name } from "../fields";
import { operation } from "../operation";
import { monthlyBudgetInput, reviewCaps } from "../usage/budget";
import { assignableRole } from "./create";
import { lockAccount } from "./lock-account";
import { findUser, userView } from "./view";

export const updateUser = operation("admin", {
  method: "PATCH",
  changes: "account",
  path: "/users/{id}",
  summary: "Change an account's name, role or budget, or disable it, which cancels its runs",
})
  .input(
    z.strictObject({
      id,
      name: name.optional(),
      role: assignableRole.optional(),
      disabled: z.boolean().optional(),
      budget: monthlyBudgetInput.nullish(),
    }),
  )
  .output(userView)
  .handler(async ({ context, input: { id, budget, ...change } }) => {
    const { store } = context;
    const { user } = await lockAccount(context, id);
    if (user.role === "owner" && (change.role || change.disabled)) {
      const message = "There is always an instance owner. Hand the instance over to someone first.";
      throw new Problem("conflict", message, change.role ? "role" : "disabled");
    }
    if (change.disabled) await shutOut(store, id);
    const grants =
      change.role && change.role !== user.role ? grantsOnBecoming(change.role, user.grants) : undefined;
    const caps = budget === null ? { tokensPerMonth: null, costPerMonth: null } : budget;
    const after = await store.prisma.User.where({ id })
      .updateAll({ ...change, ...caps, grants })
      .firstOrThrow();
    const review = { capId: id, before: user.budget, after, costField: "budget.costPerMonth" };
    await reviewCaps(store.sql, await context.configuration.current(store.sql), review);
    return findUser(store, id);
  });

export function grantsOnBecoming(role: "owner" | "admin" | "member", grants: string[]): string[] {
  const kept = grants.filter((grant) => grant !== "host");
  return role === "member" ? kept : [...new Set([...kept, ...PLUGIN_NAMES])];
}

async function shutOut({ prisma, sql }: Tables, userId: string): Promise<void> {
  await prisma.Session.where({ userId }).deleteAndCount();
  const unfinished = await prisma.Run.where({ ownerId: userId })
    .where(({ status }) => status.in(UNFINISHED_STATUSES))
    .select("jobId")
    .all();
  const jobIds = unfinished.map(({ jobId }) => jobId);
  await lockSlots(sql, jobIds);
  await cancelRuns(sql, "ownerId", userId, "Its owner's account was disabled.");
  await removeSpentOneShots(sql, jobIds);
}
