import { cancelDryRun as cancel } from "@/lib/dry-runs/dry-runs.sql";
import { byId } from "../fields";
import { operation } from "../operation";
import { dryRunView, viewDryRun } from "./view";

export const cancelDryRun = operation("schedule", {
  method: "POST",
  changes: "dry-run",
  path: "/dry-runs/{id}/cancel",
  summary: "Stop a dry run; one that has ended stays as it is",
})
  .input(byId)
  .output(dryRunView)
  .handler(async ({ context, input }) => {
    const { id } = await viewDryRun(context, input.id);
    await cancel(context.store.sql, id);
    return viewDryRun(context, id);
  });
