import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import { DRY_RUN_STATUSES } from "@/lib/dry-runs/definitions";
import { readDryRun } from "@/lib/dry-runs/dry-runs.sql";
import { dryRunReport } from "@/lib/dry-runs/report";
import type { OperationContext } from "../operation";

export const dryRunView = z.object({
  id: z.string(),
  status: z.enum(DRY_RUN_STATUSES),
  report: dryRunReport.nullable().describe("Null until it has ended."),
  createdAt: z.date(),
});

export async function viewDryRun(
  { store, actor }: OperationContext,
  id: string,
): Promise<z.infer<typeof dryRunView>> {
  const [dryRun] = await readDryRun(store.sql, id, actor.id);
  if (!dryRun) throw notFound("dry run");
  return dryRun;
}
