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
  .handler(async ({ context: { store, actor }, input: { ids } }) => ({
    count: await store.prisma.Alert.where(({ ownerId }) => ownerId.in(ownersAnsweredBy(actor)))
      .where({ readAt: null })
      .where(({ kind }) => kind.neq("approval"))
      .with((alerts) => ids && alerts.where(({ id }) => id.in(ids)))
      .updateAndCount({ readAt: new Date() }),
  }));
