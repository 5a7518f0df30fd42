import { newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import type { Job } from "@/lib/db/rows";
import { enqueue, type Task } from "@/lib/db/tasks.sql";
import { checkKindOf } from "@/lib/jobs/check";
import { insertRuns } from "./insert.sql";
import { nextStage, type Stage } from "./run";

/** The key lets the sweep see that the run has a task. */
export function taskFor(kind: Stage, run: { id: string; turn?: number }, runAt?: Date | null): Task {
  return { kind, id: run.id, key: run.id, turn: run.turn, runAt };
}

export function firstTaskOf(job: Job, runId: string): Task {
  return taskFor(nextStage({ checkKind: checkKindOf(job), hasPrompt: job.prompt !== null }), { id: runId });
}

/** The new run's id, or null if the job has an unfinished one. */
export async function queueManualRun(sql: Sql, job: Job, now: number): Promise<string | null> {
  const id = newId(now);
  const refused = await insertRuns(
    sql,
    [{ id, jobId: job.id, trigger: "manual", status: "queued", slot: now }],
    now,
  );
  if (refused.has(id)) return null;
  await enqueue(sql, [firstTaskOf(job, id)]);
  return id;
}
