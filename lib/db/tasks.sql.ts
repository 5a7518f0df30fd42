import type { Sql } from "./database";

/** Each kind has a pool of its own, so that none waits behind another. */
export const TASK_KINDS = ["local", "model", "deliver"] as const;

export type TaskKind = (typeof TASK_KINDS)[number];

/** The schema of a kind's queue. In a shared table, every fetch would read past the other kinds' backlogs. */
export function queueOf(kind: TaskKind): string {
  return `queue_${kind}`;
}

/** A task only says where to look. The run or delivery holds the state, so a duplicate does no harm. */
export interface Task {
  kind: TaskKind;
  /** A run's id, or a channel's. */
  id: string;
  /** Replaces a waiting task with the same key. */
  key?: string;
  turn?: number;
  runAt?: Date | null;
}

export async function enqueue(sql: Sql, tasks: Task[]): Promise<void> {
  for (const [kind, ofKind] of Map.groupBy(tasks, (task) => task.kind)) {
    await sql(
      `select count(*)::int from ${queueOf(kind)}.add_jobs(array(
         select (kind, to_json(id), null, "runAt", null, key, least(coalesce(turn, 0), 32767), null)::${queueOf(kind)}.job_spec
         from json_to_recordset($1::json) as task(kind text, id text, key text, turn int, "runAt" timestamptz)))`,
      [JSON.stringify(ofKind)],
    );
  }
}
