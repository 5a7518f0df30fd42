import { parkAllWaiting } from "@/lib/delivery/park.sql";
import { changeSettings, lockSettings } from "@/lib/settings/settings.sql";
import { byId } from "../fields";
import { operation } from "../operation";
import { managedChannel } from "./view";

export const removeChannel = operation("account", {
  method: "DELETE",
  changes: "channel",
  path: "/channels/{id}",
  summary: "Remove a channel; what waits on it is parked",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context: { store, actor, configuration }, input }) => {
    const { prisma, sql } = store;
    await lockSettings(sql, "alone");
    const current = await configuration.current(sql);
    const { id } = managedChannel(current, actor, input.id);
    await parkAllWaiting(sql, id);
    await prisma.Channel.where({ id }).deleteAll().firstOrThrow();
    if (current.settings.notificationChannelId === id)
      await changeSettings(sql, { notificationChannelId: null });
  });
