import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { refuseUnknownModel } from "@/lib/models/provider";
import { NOBODY } from "@/lib/policy/actor";
import { parseZone } from "@/lib/schedule";
import { replanForZone } from "@/lib/scheduler/replan-zone";
import { mapNumberSettings } from "@/lib/settings/definitions";
import { changeSettings, lockSettings, type SettingsChange } from "@/lib/settings/settings.sql";
import { instanceBudget } from "@/lib/usage/caps";
import { EVERYONE } from "@/lib/usage/definitions";
import { atMost, clearable, id, modelName, wholeNumber, zone } from "../fields";
import { operation } from "../operation";
import { costCap, reviewCaps, tokenCap } from "../usage/budget";
import { settingsView } from "./get";

const host = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^[\w.:[\]-]{1,260}$/,
    "A host is a name or an address, with a port if you like: nas.local or 10.0.0.5:8080.",
  );

const heartbeatUrl = atMost("A heartbeat URL", 2000)
  .trim()
  .pipe(z.url({ protocol: /^https?$/, error: "Enter a whole URL that starts with https:// or http://." }));

export const updateSettings = operation("admin", {
  method: "PATCH",
  changes: "settings",
  path: "/settings",
  summary: "Change settings; null returns one to its default",
})
  .input(
    z.strictObject({
      ...mapNumberSettings(({ label, min, max }) => clearable(wholeNumber(`“${label}”`, min, max))),
      timezone: clearable(zone),
      defaultModel: clearable(modelName),
      notificationChannelId: clearable(id),
      heartbeatUrl: clearable(heartbeatUrl),
      allowedPrivateHosts: z.array(host).max(500).nullish(),
      instanceTokensPerMonth: tokenCap,
      instanceCostPerMonth: costCap,
    }),
  )
  .output(settingsView)
  .handler(async ({ context: { store, configuration }, input }) => {
    const { sql } = store;
    await lockSettings(sql, "alone");
    const before = await configuration.current(sql);
    await changeSettings(sql, checked(input, before));
    const after = await configuration.current(sql);
    const { settings } = after;
    if (settings.timezone !== before.settings.timezone) await replanForZone(sql, before, settings.timezone);
    const caps = { before: instanceBudget(before), after: instanceBudget(after) };
    await reviewCaps(sql, after, { ...caps, capId: EVERYONE, costField: "instanceCostPerMonth" });
    return settings;
  });

function checked(change: SettingsChange, { providers, channels }: Configuration): SettingsChange {
  refuseUnknownModel(providers, change.defaultModel, "defaultModel");
  if (change.notificationChannelId && channels.get(change.notificationChannelId)?.ownerId !== NOBODY) {
    throw invalid(
      "notificationChannelId",
      "The notification channel must be one of the instance's channels.",
    );
  }
  return { ...change, timezone: change.timezone && parseZone(change.timezone) };
}
