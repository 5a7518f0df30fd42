import { kindOf } from "@/lib/channels/channel";
import { retryWaitingNow, startPartsOver } from "@/lib/delivery/outbox.sql";
import { NOBODY } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import { id } from "../fields";
import { operation } from "../operation";
import { configFrom } from "./config";
import { channelInput, channelView, managedChannel, viewChannel } from "./view";

export const updateChannel = operation("account", {
  method: "PATCH",
  changes: "channel",
  path: "/channels/{id}",
  summary: "Change a channel; config keeps the fields that it leaves out, and has what waits tried at once",
})
  .input(channelInput.pick({ name: true, config: true, open: true }).partial().extend({ id }))
  .output(channelView)
  .handler(async ({ context: { store, actor, vault, configuration }, input }) => {
    const current = await configuration.current(store.sql);
    const channel = managedChannel(current, actor, input.id);
    if (input.open !== undefined && input.open !== channel.open) demand(actor, "openChannels", "open");

    const config = input.config && configFrom(channel, input.config, current);
    const row = await store.prisma.Channel.where({ id: channel.id })
      .updateAll({
        name: input.name,
        open: input.open && channel.ownerId === NOBODY,
        ...(input.config && { sealedConfig: vault.seal(JSON.stringify(config)), lastError: null }),
      })
      .firstOrThrow();
    const kind = kindOf(channel);
    if (config && kind.describe(config) !== kind.describe(channel.config))
      await startPartsOver(store.sql, channel.id);
    if (input.config) await retryWaitingNow(store.sql, channel.id);
    return viewChannel(store.sql, row, actor, await configuration.current(store.sql));
  });
