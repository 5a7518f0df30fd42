import { takeAlertsAsTold } from "@/lib/alerts/telling.sql";
import { forgetUnanswered } from "@/lib/bots/inbox.sql";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { parkDeliveriesFromBackup } from "@/lib/delivery/park.sql";
import { cancelDryRunsBefore } from "@/lib/dry-runs/dry-runs.sql";
import { heldOneShots, releaseOneShots } from "@/lib/jobs/one-shots.sql";
import { claimDueSlots, dueTimesByOwner } from "@/lib/jobs/slots.sql";
import { interruptRunsFromBackup } from "@/lib/runs/rescue.sql";
import { dropTriggersBefore } from "@/lib/runs/triggers/follow";
import { decide, type Circumstances, type Decision } from "./decide";
import type { DueJob } from "./due-jobs.sql";
import { settleJobs } from "./settle";

const BATCH = 1_000;

const PASSED_OVER =
  "It fell between a backup and the release of its restore, so the original instance may have run it.";

/**
 * Records, and leaves undone, whatever the original of a restored instance may have done since the backup.
 * What was asked of this instance while it was held is unknown to the original, and goes ahead.
 */
export async function passOverSinceBackup(
  sql: Sql,
  restoredAt: Date,
  configuration: Configuration,
  now: number,
): Promise<void> {
  const isFromBackup = ({ scheduleSetAt }: Pick<DueJob, "scheduleSetAt">): boolean =>
    new Date(scheduleSetAt) < restoredAt;

  // First, since the steps below raise alerts of their own.
  await takeAlertsAsTold(sql, restoredAt);
  await forgetUnanswered(sql);
  await cancelDryRunsBefore(sql, restoredAt);
  await parkDeliveriesFromBackup(sql, restoredAt, now);
  // The end of a run would start the trigger that waits behind it.
  await dropTriggersBefore(sql, restoredAt, configuration, now);
  await interruptRunsFromBackup(sql, restoredAt, configuration, now);
  // The right that one waits for may have returned on the original. Made due, it is recorded as missed.
  await releaseOneShots(
    sql,
    (await heldOneShots(sql)).filter(isFromBackup).map(({ id }) => id),
  );
  for (const { ownerId, at } of await dueTimesByOwner(sql)) {
    while (at <= now) {
      const due = await claimDueSlots(sql, [ownerId], BATCH, now);
      if (due.length === 0) break;
      await settleJobs(sql, due, { configuration, now, mayPost: false }, (job, circumstances) =>
        (isFromBackup(job) ? passOver : decide)(job, circumstances),
      );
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
