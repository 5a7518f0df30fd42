import { z } from "zod";
import { FORMAT_TITLES, type FormatName } from "@/lib/importers/definitions";
import { SCOPES } from "@/lib/policy/actor";

const text = z.string().nullable();

const entry = z.object({
  name: z.string(),
  outcome: z
    .enum(["new", "present", "refused"])
    .describe("“present”: an earlier import made it, and it is left as it is."),
  jobId: text,
  schedule: text,
  timezone: text,
  scope: z.enum(SCOPES).nullable(),
  reason: text.describe("Why it cannot be carried over."),
  notes: z.array(z.object({ field: z.string(), reason: z.string() })).describe("What is dropped or changed."),
});

export type ImportEntry = z.infer<typeof entry>;

export const importView = z.object({
  format: z.enum(Object.keys(FORMAT_TITLES) as FormatName[]),
  warnings: z.array(z.string()),
  jobs: z.array(entry).describe("In the file's order."),
});
