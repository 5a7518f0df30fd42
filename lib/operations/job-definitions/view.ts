import { z } from "zod";

export const appliedView = z.object({
  name: z.string(),
  outcome: z
    .enum(["new", "changed", "unchanged", "passed"])
    .describe("“passed”: a one-shot whose time is over, which is let be."),
  jobId: z.string().nullable(),
  changes: z.array(z.object({ field: z.string(), before: z.unknown(), after: z.unknown() })),
  note: z.string().nullable(),
  webhookUrl: z.string().optional().describe("Of a new webhook trigger. It is shown only here."),
});

export type Applied = z.infer<typeof appliedView>;
