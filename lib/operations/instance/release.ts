import { z } from "zod";
import { Problem } from "@/lib/base/problem";
import { databaseNow } from "@/lib/db/clock";
import { passOverSinceBackup } from "@/lib/scheduler/pass-over";
import { liftHold, restoredAt } from "@/lib/settings/hold.sql";
import { lockSettings } from "@/lib/settings/settings.sql";
import { operation } from "../operation";

export const releaseInstance = operation("releaseInstance", {
  method: "POST",
  changes: "settings",
  path: "/instance/release",
  summary: "Let a restored instance run its jobs and send its outbox",
})
  .input(
    z.strictObject({
      catchUp: z
        .boolean()
        .default(false)
        .describe("The original stopped before the backup, so what is due runs and what is unsent is sent."),
    }),
  )
  .output(z.object({ released: z.literal(true) }))
  .handler(async ({ context: { store, configuration }, input }) => {
    const { sql } = store;
    await lockSettings(sql, "alone");
    const since = await restoredAt(sql);
    if (!since) throw new Problem("conflict", "This instance is not held.");
    if (!input.catchUp)
      await passOverSinceBackup(sql, since, await configuration.current(sql), await databaseNow(sql));
    await liftHold(sql);
    return { released: true as const };
  });
