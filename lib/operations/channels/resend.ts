import { z } from "zod";
import { requeueParked, retryWaitingNow } from "@/lib/delivery/outbox.sql";
import { ownersAnsweredBy, ownersVisibleTo } from "@/lib/policy/actor";
import { byId } from "../fields";
import { operation } from "../operation";
import { visibleChannel } from "./view";

export const resendOnChannel = operation("account", {
  method: "POST",
  changes: "channel",
  path: "/channels/{id}/resend",
  summary: "Send one's parked messages again; for a channel that one manages, also try what waits at once",
})
  .input(byId)
  .output(z.object({ resent: z.number() }))
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const channel = visibleChannel(await configuration.current(store.sql), actor, input.id);
    const resent = await requeueParked(store.sql, channel.id, ownersAnsweredBy(actor));
    if (ownersVisibleTo(actor).includes(channel.ownerId)) await retryWaitingNow(store.sql, channel.id);
    return { resent };
  });
