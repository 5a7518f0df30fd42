import { z } from "zod";
import { invalid, Problem } from "@/lib/base/problem";
import { id } from "../fields";
import { withJob } from "../jobs/with-job";
import { operation } from "../operation";
import { possibleRecipients } from "./recipients";

export const offerJob = operation("schedule", {
  method: "PUT",
  changes: "job",
  path: "/jobs/{id}/handover",
  summary: "Offer a personal job to someone, who can then read it; it stays the caller's until they accept",
  successStatus: 204,
})
  .input(z.strictObject({ id, userId: id }))
  .handler(({ context, input }) =>
    withJob(context, input.id, async ({ tables: { prisma }, actor }, job) => {
      if (job.ownerId !== actor.id)
        throw new Problem("conflict", "An instance job belongs to nobody, so it cannot be handed over.");
      if (!(await possibleRecipients(prisma, actor).first({ id: input.userId }))) {
        throw invalid("userId", "Choose another person who has the cronjob grant.");
      }
      const offer = { fromId: actor.id, toId: input.userId, createdAt: new Date() };
      await prisma.Handover.upsert({ create: { jobId: job.id, ...offer }, update: offer });
    }),
  );
