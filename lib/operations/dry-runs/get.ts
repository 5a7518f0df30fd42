import { byId } from "../fields";
import { operation } from "../operation";
import { dryRunView, viewDryRun } from "./view";

export const getDryRun = operation("schedule", {
  method: "GET",
  path: "/dry-runs/{id}",
  summary: "One's own dry run, and its report once it has ended",
})
  .input(byId)
  .output(dryRunView)
  .handler(({ context, input }) => viewDryRun(context, input.id));
