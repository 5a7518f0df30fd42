import { newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import { enqueue, type Task } from "@/lib/db/tasks.sql";
import { moveSlots, type SlotMove } from "@/lib/jobs/slots.sql";
import type { Ending } from "@/lib/runs/ending";
import { insertRuns, type NewRun } from "@/lib/runs/insert.sql";
import { publish } from "@/lib/runs/publish";
import { taskFor } from "@/lib/runs/queue";
import { nextStage } from "@/lib/runs/run";
import { expireRuns } from "@/lib/runs/waiting.sql";
import { decide, type Circumstances, type Decision } from "./decide";
import { readDueJobs, type DueJob } from "./due-jobs.sql";

/**
 * Records the due slots of these jobs, moves them on and queues their runs. The caller holds their locks, and
 * its transaction makes it all or nothing: a slot never moves without its record.
 */
export async function settleJobs(
  sql: Sql,
  jobIds: string[],
  circumstances: Circumstances,
  decideOn: (job: DueJob, circumstances: Circumstances) => Decision = decide,
): Promise<void> {
  const { configuration, now } = circumstances;
  const moves: SlotMove[] = [];
  const planned: { job: DueJob; run: NewRun }[] = [];
  // Everyone's first run goes before anyone's second.
  const turns = new Map<string, number>();
  for (const job of await readAfterExpiry(sql, jobIds, circumstances)) {
    const { records, move } = decideOn(job, circumstances);
    moves.push(move);
    for (const record of records) {
      const run: NewRun = { id: newId(now), jobId: job.id, trigger: "schedule", ...record };
      if (run.status === "queued") {
        run.turn = turns.get(job.ownerId) ?? 0;
        turns.set(job.ownerId, run.turn + 1);
      }
      planned.push({ job, run });
    }
  }

  const [, refused] = await Promise.all([
    moveSlots(sql, moves),
    insertRuns(
      sql,
      planned.map(({ run }) => run),
      now,
    ),
  ]);
  const tasks: Task[] = [];
  const endings: Ending[] = [];
  for (const { job, run } of planned) {
    if (refused.has(run.id)) continue;
    if (run.status === "queued") tasks.push(taskFor(nextStage(job), run));
    else endings.push({ ...run, job });
  }
  await enqueue(sql, tasks);
  await publish(sql, endings, configuration, now);
}

/** An approval ends just before its job's next slot, which must not be skipped for a run that is past its time. */
async function readAfterExpiry(
  sql: Sql,
  jobIds: string[],
  { configuration, now }: Circumstances,
): Promise<DueJob[]> {
  const jobs = await readDueJobs(sql, jobIds, now);
  const busy = jobs.flatMap((job) => (job.busy ? job.id : []));
  const freed = busy.length > 0 && (await expireRuns(sql, configuration, now, busy));
  return freed ? readDueJobs(sql, jobIds, now) : jobs;
}
