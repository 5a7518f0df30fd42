import { z } from "zod";
import { invalid, notFound, Problem } from "@/lib/base/problem";
import { requeueDelivery } from "@/lib/delivery/outbox.sql";
import { ownersVisibleTo } from "@/lib/policy/actor";
import { demandControlOfJob, mayDeliverTo } from "@/lib/policy/rights";
import { id } from "../fields";
import { operation } from "../operation";
import { runView, viewRun } from "../runs/view";

export const resendDelivery = operation("schedule", {
  method: "POST",
  changes: "delivery",
  path: "/deliveries/{id}/resend",
  summary: "Send a stored result again, without the model; answers with its run",
})
  .input(
    z.strictObject({ id, channelId: id.optional().describe("Another channel, if its own was removed.") }),
  )
  .output(runView)
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const { prisma, sql } = store;
    const delivery = await prisma.Delivery.where(({ ownerId }) => ownerId.in(ownersVisibleTo(actor)))
      .select("runId", "ownerId", "channelId", "status")
      .first({ id: input.id });
    if (!delivery?.runId) throw notFound("delivery");
    demandControlOfJob(actor, delivery);

    const current = await configuration.current(sql);
    const channel = current.channels.get(input.channelId ?? delivery.channelId);
    // What is on its way may finish on a channel that was closed since. Nothing new may start there.
    const isNew = input.channelId !== undefined || delivery.status === "delivered";
    if (!channel || (isNew && !mayDeliverTo(actor, channel))) {
      throw invalid("channelId", "That channel is gone, or is not yours to use. Choose another.");
    }
    if (!(await requeueDelivery(sql, input.id, channel.id))) {
      throw new Problem("conflict", "This result is being sent right now.");
    }
    return viewRun(sql, current, delivery.runId, [delivery.ownerId]);
  });
