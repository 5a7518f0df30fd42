import { notFound } from "@/lib/base/problem";
import { byId } from "../fields";
import { operation } from "../operation";

export const withdrawOffer = operation("schedule", {
  method: "DELETE",
  changes: "job",
  path: "/jobs/{id}/handover",
  summary: "Withdraw or decline the offer of a job",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context: { store, actor }, input }) => {
    const count = await store.prisma.Handover.where({ jobId: input.id })
      .where(({ fromId, toId }, { fns }) => fns.or(fromId.eq(actor.id), toId.eq(actor.id)))
      .deleteAndCount();
    if (count === 0) throw notFound("offer");
  });
