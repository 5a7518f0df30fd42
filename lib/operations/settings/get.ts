import { z } from "zod";
import { mapNumberSettings } from "@/lib/settings/definitions";
import { operation } from "../operation";

export const settingsView = z.object({
  ...mapNumberSettings((setting) => z.number().describe(setting.help)),
  timezone: z.string(),
  defaultModel: z.string().nullable(),
  notificationChannelId: z.string().nullable(),
  heartbeatUrl: z.string().nullable().describe("Fetched at an interval while Belfry is working."),
  allowedPrivateHosts: z.array(z.string()),
  instanceTokensPerMonth: z.number().nullable(),
  instanceCostPerMonth: z.number().nullable(),
});

export const getSettings = operation("admin", {
  method: "GET",
  path: "/settings",
  summary: "The instance's settings",
})
  .output(settingsView)
  .handler(
    async ({ context: { configuration, store } }) => (await configuration.current(store.sql)).settings,
  );
