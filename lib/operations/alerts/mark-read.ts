import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { ownersAnsweredBy } from "@/lib/policy/actor";
import { id } from "../fields";
import { operation } from "../operation";

export const markAlertsRead = operation("account", {
  method: "POST",
  changes: "nothing",
  path: "/alerts/read",
  summary: "Mark alerts as read: those named, or all. A request for approval stays unread until it ends",
})
  .input(z.strictObject({ ids: z.array(id).max(LIMITS.pageRows).optional() }))
  .output(z.object({ count: z.number() }))
  .handler(({ context: { store, actor }, input }) =>
    store.prisma.alert.updateMany({
      where: {
        ownerId: { in: ownersAnsweredBy(actor) },
        readAt: null,
        id: input.ids && { in: input.ids },
        kind: { not: "approval" },
      },
      data: { readAt: new Date() },
    }),
  );
