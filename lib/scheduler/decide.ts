import { messageOf } from "@/lib/base/problem";
import { counted } from "@/lib/base/text";
import type { Configuration } from "@/lib/configuration/configuration";
import { boundedTimingOf } from "@/lib/jobs/bounds";
import { refusalOfJob, timingOf } from "@/lib/jobs/job";
import type { SlotMove } from "@/lib/jobs/slots.sql";
import type { NewRun } from "@/lib/runs/insert.sql";
import type { Verdict } from "@/lib/runs/run";
import { settleDue, slotAfter, type Timing } from "@/lib/schedule";
import { cleaned } from "@/lib/secrets/mask";
import type { DueJob } from "./due-jobs.sql";

export interface Circumstances {
  configuration: Configuration;
  now: number;
  /** Whether a fixed message may be posted on the spot. Only a worker's tick does that. */
  mayPost: boolean;
}

type SlotRecord = Omit<NewRun, "id" | "jobId" | "trigger">;

export interface Decision {
  /** Between them they account for every slot that is due. */
  records: SlotRecord[];
  move: SlotMove;
}

/** What becomes of a due job. Pure, and never throws: a job that cannot be read is set aside. */
export function decide(job: DueJob, circumstances: Circumstances): Decision {
  const { configuration, now } = circumstances;
  try {
    const timing = job.bounds
      ? boundedTimingOf({ ...job, ...job.bounds }, configuration)
      : timingOf(job, configuration.settings.timezone);
    const records: SlotRecord[] = [];
    let slot: number | null = job.slot;
    if (job.bounds?.skipsSlot) {
      records.push({ status: "skipped", reason: "excluded", slot, error: "It was told to skip this slot." });
      slot = slotAfter(timing, slot);
    }
    if (slot === null) return { records, move: { jobId: job.id, next: null, last: job.slot } };
    const { run, missed, next } = settleDue(timing, slot, now, configuration.settings);
    if (missed) {
      records.push({
        status: "skipped",
        reason: "missed",
        slot: missed.first,
        missedCount: missed.count,
        missedUntil: missed.last,
        error: `${counted(missed.count, "slot")} passed while no worker was running.`,
      });
    }
    if (run) records.push({ slot: run.slot, late: run.late, ...verdictOnSlot(job, timing, circumstances) });
    return { records, move: { jobId: job.id, next, last: run?.slot ?? missed?.last ?? job.slot } };
  } catch (error) {
    return setAside(job, error, now);
  }
}

export function setAside(job: DueJob, error: unknown, now: number): Decision {
  const problem = `It was set aside, and runs again once it is mended and saved. ${messageOf(error)}`;
  // The slot itself may be what is wrong.
  const slot = job.slot >= 0 ? job.slot : now;
  return {
    records: [{ status: "failed", reason: "invalid", slot, error: problem }],
    move: { jobId: job.id, next: null, last: slot, problem },
  };
}

function verdictOnSlot(job: DueJob, timing: Timing, { configuration, now, mayPost }: Circumstances): Verdict {
  if (job.busy)
    return { status: "skipped", reason: "overlap", error: "The job's previous run had not finished." };

  const { ownerId, projectId, notifyChannelId, checkKind } = job;
  const refusal = refusalOfJob(
    { ownerId, projectId, notifyChannelId, checkKind, timing },
    configuration,
    now,
  );
  if (refusal) return { status: "skipped", reason: refusal.reason, error: refusal.message };

  // A fixed message touches nothing but the database, so it can commit with its slot and skip the queue.
  if (mayPost && !checkKind && job.shortMessage !== null) {
    return { status: "succeeded", output: cleaned(job.shortMessage, configuration.seenBy(ownerId)) };
  }
  return { status: "queued" };
}
