import { z } from "zod";
import { RUN_REASONS, RUN_STATUSES } from "@/lib/runs/definitions";
import { restoredAt } from "@/lib/settings/hold.sql";
import { readStatus } from "@/lib/status/status.sql";
import packageFile from "@/package.json";
import { operation } from "../operation";

const count = z.number();

export const instanceStatus = operation("admin", {
  method: "GET",
  path: "/instance/status",
  summary: "The workers, what waits for them, and how the last hour went",
})
  .output(
    z.object({
      version: z.string(),
      now: z.date().describe("By the database's clock."),
      held: z.boolean(),
      database: z.object({ version: z.string(), bytes: z.number() }),
      workers: z.array(
        z.object({
          id: z.string(),
          host: z.string(),
          pid: z.number(),
          startedAt: z.date(),
          seenAt: z.date(),
          lastTickAt: z.date().nullable(),
          alive: z.boolean(),
          running: count,
        }),
      ),
      overdueSeconds: z.number().describe("The age of the oldest slot that is due and not taken."),
      backlog: z.object({
        queuedRuns: count,
        runningRuns: count,
        waitingRuns: count,
        unsentDeliveries: count,
        failingDeliveries: count,
      }),
      lastHour: z.object({
        runs: z.array(
          z.object({ status: z.enum(RUN_STATUSES), reason: z.enum(RUN_REASONS).nullable(), count }),
        ),
        deliveries: z.array(z.object({ status: z.string(), count })),
        latenessSeconds: z.object({ median: z.number(), p99: z.number() }).nullable(),
      }),
    }),
  )
  .handler(async ({ context: { store } }) => ({
    ...(await readStatus(store.sql)),
    version: packageFile.version,
    held: (await restoredAt(store.sql)) !== null,
  }));
