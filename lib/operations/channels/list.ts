import { z } from "zod";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";
import { channelsVisibleTo, channelView, viewChannels } from "./view";

export const listChannels = operation("account", {
  method: "GET",
  path: "/channels",
  summary: "List channels",
})
  .input(z.object(pageInput))
  .output(pageOf(channelView))
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const { items, nextCursor } = toPage(
      await newestFirst(channelsVisibleTo(store.prisma, actor), input),
      input.limit,
    );
    const current = await configuration.current(store.sql);
    return { items: await viewChannels(store.sql, items, actor, current), nextCursor };
  });
