import { z } from "zod";
import { listenerOf, LISTENER_STATES } from "@/lib/bots/listener-state.sql";
import { botsToHear } from "@/lib/channels/bot";
import { byId } from "../fields";
import { operation } from "../operation";
import { managedChannel } from "./view";

export const getListener = operation("account", {
  method: "GET",
  path: "/channels/{id}/listener",
  summary: "Whether a channel's bot hears what people write to it",
})
  .input(byId)
  .output(
    z.object({
      state: z.enum(LISTENER_STATES).describe("“off” for a channel that only sends."),
      botName: z.string().nullable(),
      error: z.string().nullable(),
    }),
  )
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const current = await configuration.current(store.sql);
    const channel = managedChannel(current, actor, input.id);
    const bot = botsToHear(current).find(({ channels }) => channels.includes(channel));
    return bot ? listenerOf(store.sql, bot.id) : { state: "off", botName: null, error: null };
  });
