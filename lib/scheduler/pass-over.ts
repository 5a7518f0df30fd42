import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { parkDeliveriesFromBackup } from "@/lib/delivery/park.sql";
import { claimDueSlots, dueTimesByOwner } from "@/lib/jobs/slots.sql";
import { interruptRunsFromBackup } from "@/lib/runs/rescue.sql";
import { decide, type Circumstances, type Decision } from "./decide";
import type { DueJob } from "./due-jobs.sql";
import { settleJobs } from "./settle";

const BATCH = 1_000;

const PASSED_OVER =
  "It fell between a backup and the release of its restore, so the original instance may have run it.";

/** Records, and leaves undone, whatever the original of a restored instance may have done since the backup. */
export async function passOverSinceBackup(
  sql: Sql,
  restoredAt: Date,
  configuration: Configuration,
  now: number,
): Promise<void> {
  await parkDeliveriesFromBackup(sql, now);
  await interruptRunsFromBackup(sql, restoredAt, configuration, now);
  for (const { ownerId, at } of await dueTimesByOwner(sql)) {
    while (at <= now) {
      const due = await claimDueSlots(sql, [ownerId], BATCH, now);
      if (due.length === 0) break;
      await settleJobs(sql, due, { configuration, now, mayPost: false }, passOver);
    }
  }
}

function passOver(job: DueJob, circumstances: Circumstances): Decision {
  const { records, move } = decide(job, circumstances);
  const skipped = { status: "skipped", reason: "missed", late: false, error: PASSED_OVER } as const;
  return {
    move,
    records: records.map((record) =>
      record.status === "failed"
        ? record
        : { missedCount: 1, missedUntil: record.slot, ...record, ...skipped },
    ),
  };
}
