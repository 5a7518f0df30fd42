import { byId } from "../fields";
import { operation } from "../operation";
import { channelView, viewChannel, visibleTo } from "./view";

export const getChannel = operation("account", {
  method: "GET",
  path: "/channels/{id}",
  summary: "Show a channel",
})
  .input(byId)
  .output(channelView)
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const row = await store.prisma.channel.findFirst({ where: { id: input.id, ...visibleTo(actor) } });
    return viewChannel(store.sql, row, actor, await configuration.current(store.sql));
  });
