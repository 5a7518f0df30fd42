import { z } from "zod";
import { newId } from "@/lib/base/ids";
import { kindOf } from "@/lib/channels/channel";
import { isAdmin, ownerIdFor } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import { operation } from "../operation";
import { configFrom } from "./config";
import { channelInput, channelView, viewChannel } from "./view";

export const createChannel = operation("account", {
  method: "POST",
  changes: "channel",
  path: "/channels",
  summary: "Add a channel",
  successStatus: 201,
})
  .input(channelInput)
  .output(
    channelView.extend({
      secret: z.string().optional().describe("A webhook's signing secret, shown only here."),
    }),
  )
  .handler(async ({ context: { store, actor, vault, configuration }, input }) => {
    const scope = input.scope ?? (isAdmin(actor) ? "instance" : "personal");
    if (scope === "instance") demand(actor, "admin", "scope");
    if (input.open) demand(actor, "openChannels", "open");

    const fields = {
      id: newId(),
      ownerId: ownerIdFor(actor, scope),
      name: input.name,
      kind: input.kind,
      open: scope === "instance" && input.open === true,
    };
    const config = configFrom(
      { ...fields, config: null },
      input.config,
      await configuration.current(store.sql),
    );
    const row = await store.prisma.Channel.create({
      ...fields,
      sealedConfig: vault.seal(JSON.stringify(config)),
    });
    const view = await viewChannel(store.sql, row, actor, await configuration.current(store.sql));
    return { ...view, ...kindOf(fields).reveal?.(config) };
  });
