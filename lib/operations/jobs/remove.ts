import { demandControlOfJob } from "@/lib/policy/rights";
import { closeStreaks } from "@/lib/alerts/alerts.sql";
import { detachFollowers } from "@/lib/jobs/after.sql";
import { cancelRuns } from "@/lib/runs/cancel.sql";
import { receiveTriggers } from "@/lib/runs/triggers/receive";
import { byId } from "../fields";
import { operation } from "../operation";
import { withJob } from "./with-job";

export const removeJob = operation("schedule", {
  method: "DELETE",
  changes: "job",
  path: "/jobs/{id}",
  summary: "Remove a job; its unfinished run is cancelled and its History stays",
  successStatus: 204,
})
  .input(byId)
  .handler(({ context, input }) =>
    withJob(context, input.id, async ({ tables, actor, configuration, now }, job) => {
      demandControlOfJob(actor, job);
      const dropBecause = "Its job was removed.";
      await cancelRuns(tables.sql, "jobId", job.id, dropBecause);
      await receiveTriggers(tables.sql, [job.id], [], { configuration, now, dropBecause });
      await detachFollowers(tables.sql, job, now);
      await closeStreaks(tables.sql, [job.id]);
      await tables.prisma.Job.where({ id: job.id }).select("id").deleteAll().firstOrThrow();
    }),
  );
