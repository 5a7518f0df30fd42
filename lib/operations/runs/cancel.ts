import { notFound, Problem } from "@/lib/base/problem";
import { databaseNow } from "@/lib/db/clock";
import { removeSpentOneShots } from "@/lib/jobs/one-shots.sql";
import { lockSlots } from "@/lib/jobs/slots.sql";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { demandControlOfJob } from "@/lib/policy/rights";
import { cancelRuns } from "@/lib/runs/cancel.sql";
import { receiveTriggers } from "@/lib/runs/triggers/receive";
import { byId } from "../fields";
import { operation } from "../operation";
import { runView, viewRun } from "./view";

export const cancelRun = operation("schedule", {
  method: "POST",
  changes: "run",
  path: "/runs/{id}/cancel",
  summary: "Stop an unfinished run",
})
  .input(byId)
  .output(runView)
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const { prisma, sql } = store;
    const run = await prisma.Run.where(({ ownerId }) => ownerId.in(ownersVisibleTo(actor)))
      .select("jobId", "ownerId")
      .first({ id: input.id });
    if (!run) throw notFound("run");
    demandControlOfJob(actor, run);
    await lockSlots(sql, [run.jobId]);
    if ((await cancelRuns(sql, "id", input.id, "It was cancelled.")) === 0) {
      throw new Problem("conflict", "This run has already finished.");
    }
    await removeSpentOneShots(sql, [run.jobId]);
    const current = await configuration.current(sql);
    await receiveTriggers(sql, [run.jobId], [], { configuration: current, now: await databaseNow(sql) });
    return viewRun(sql, current, input.id, [run.ownerId]);
  });
