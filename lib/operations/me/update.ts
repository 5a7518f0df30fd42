import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { mayDeliverTo } from "@/lib/policy/rights";
import { parseZone } from "@/lib/schedule";
import { lockSettings } from "@/lib/settings/settings.sql";
import { clearable, id, name, zone } from "../fields";
import { operation } from "../operation";
import { meView, viewMe } from "./get";

export const updateMe = operation("account", {
  method: "PATCH",
  changes: "self",
  path: "/me",
  summary: "Change one's name, zone, alert channel or forwarding",
})
  .input(
    z.strictObject({
      name: name.optional(),
      timezone: clearable(zone),
      alertChannelId: clearable(id),
      forwardChannelId: clearable(id),
    }),
  )
  .output(meView)
  .handler(async ({ context, input }) => {
    await lockSettings(context.store.sql, "shared");
    const { channels } = await context.configuration.current(context.store.sql);
    for (const field of ["alertChannelId", "forwardChannelId"] as const) {
      const channel = channels.get(input[field] ?? "");
      if (input[field] && !(channel && mayDeliverTo(context.actor, channel)))
        throw invalid(field, "There is no such channel among those that you may send to.");
    }
    await context.store.prisma.User.where({ id: context.actor.id })
      .updateAll({ ...input, timezone: input.timezone && parseZone(input.timezone) })
      .firstOrThrow();
    return viewMe(context);
  });
