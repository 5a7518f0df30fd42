import { z } from "zod";
import { readForeignFile, type ForeignFile } from "@/lib/importers/read-file";
import type { Saving } from "@/lib/jobs/save";
import { SCOPES } from "@/lib/policy/actor";
import { parseZone } from "@/lib/schedule";
import { clearable, zone } from "../fields";
import { rehearse, withSaving } from "../jobs/with-saving";
import { operation } from "../operation";
import { carryOver } from "./carry-over";
import { importView } from "./view";

const input = z.strictObject({
  content: z.string().describe("The text of the file. Its format is detected."),
  timezone: clearable(zone).describe("For the jobs that name no zone; none follows the instance's."),
  scope: clearable(z.enum(SCOPES)).describe("For every job; none goes by the file, and else is personal."),
});

type Imported = z.infer<typeof importView>;

function importing({
  content,
  timezone,
  scope,
}: z.infer<typeof input>): (saving: Saving) => Promise<Imported> {
  const choices = { timezone: timezone && parseZone(timezone), scope };
  const file = readForeignFile(content);
  return async (saving) => ({
    format: file.format,
    warnings: warningsAbout(file, saving),
    jobs: await carryOver(saving, file, choices),
  });
}

function warningsAbout({ format, warnings }: ForeignFile, { configuration }: Saving): string[] {
  if (format !== "crontab") return warnings;
  const { checkTimeoutSeconds } = configuration.settings;
  return [
    ...warnings,
    `Each command runs on the server as Belfry's user, and is stopped after ${checkTimeoutSeconds} s (checkTimeoutSeconds).`,
  ];
}

export const planImport = operation("schedule", {
  method: "POST",
  changes: "nothing",
  path: "/imports/plan",
  summary: "What an import would do",
})
  .input(input)
  .output(importView)
  .handler(async ({ context, input }) => {
    const plan = await rehearse(context, importing(input));
    return { ...plan, jobs: plan.jobs.map((job) => (job.outcome === "new" ? { ...job, jobId: null } : job)) };
  });

export const importJobs = operation("schedule", {
  method: "POST",
  changes: "job",
  path: "/imports",
  summary: "Import the jobs of Elowen, OpenClaw, Hermes or a crontab, paused",
})
  .input(input)
  .output(importView)
  .handler(({ context, input }) => withSaving(context, importing(input)));
