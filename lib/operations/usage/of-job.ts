import { z } from "zod";
import { findJob } from "@/lib/jobs/find";
import { payerOf } from "@/lib/jobs/budget";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { totalOfJob } from "@/lib/usage/report.sql";
import { id } from "../fields";
import { operation } from "../operation";
import { countsView, periodInput, periodOf } from "./period";

export const getJobUsage = operation("schedule", {
  method: "GET",
  path: "/jobs/{id}/usage",
  summary: "What a job used in a month, with its dry runs and the wake-ups that it set",
})
  .input(periodInput.pick({ month: true }).extend({ id }))
  .output(countsView.extend({ month: z.string() }))
  .handler(async ({ context, input }) => {
    const job = await findJob(context.store, input.id, ownersVisibleTo(context.actor));
    const { month } = await periodOf(context, { month: input.month, scope: "personal" });
    return { month, ...(await totalOfJob(context.store.sql, month, payerOf(job))) };
  });
