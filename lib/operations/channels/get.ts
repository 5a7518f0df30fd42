import { byId } from "../fields";
import { operation } from "../operation";
import { channelsVisibleTo, channelView, viewChannel } from "./view";

export const getChannel = operation("account", {
  method: "GET",
  path: "/channels/{id}",
  summary: "Show a channel",
})
  .input(byId)
  .output(channelView)
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const row = await channelsVisibleTo(store.prisma, actor).first({ id: input.id });
    return viewChannel(store.sql, row, actor, await configuration.current(store.sql));
  });
