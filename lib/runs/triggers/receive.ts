import { newId } from "@/lib/base/ids";
import { cutVisibly } from "@/lib/base/text";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { enqueue, type Task } from "@/lib/db/tasks.sql";
import { insertRuns, type NewRun } from "../insert.sql";
import { firstTaskOf } from "../queue";
import type { Verdict } from "../run";
import { busyAmong, readTriggered, storeArrivals, type Arrival, type TriggeredJob } from "./arrivals.sql";
import { judgeArrival, whyClosed, type Skip } from "./judge";

// A caller that is turned away can go on calling, so little is kept of what it sends.
const SKIPPED_INPUT_CHARS = 2_000;

export type Trigger = Omit<Arrival, "id" | "at">;

export type Receipt =
  | { status: "queued" | "waiting"; runId: string }
  | ({ status: "skipped"; runId: string } & Skip)
  | { status: "closed"; error: string };

interface Moment {
  configuration: Configuration;
  now: number;
  /** Why whatever waits is cancelled. */
  dropBecause?: string;
  /** Spares what came from this instant on. */
  dropBefore?: number;
}

/**
 * Takes new triggers for these jobs, and starts the oldest that waits for each job that is free. A job has one
 * unfinished run, so the others wait their turn in `arrivals`. The caller holds the slots' locks.
 */
export async function receiveTriggers(
  sql: Sql,
  jobIds: string[],
  triggers: Trigger[],
  { configuration, now, dropBecause, dropBefore = Infinity }: Moment,
): Promise<Receipt[]> {
  if (jobIds.length === 0) return [];
  const { checkOutputChars, shortestIntervalMinutes } = configuration.settings;
  const busy = await busyAmong(sql, jobIds);
  const byJob = Map.groupBy(triggers, ({ jobId }) => jobId);
  const receipts: Receipt[] = [];
  const runs: NewRun[] = [];
  const tasks: Task[] = [];
  const changed = new Map<string, Arrival & { waiting: boolean }>();

  for (const job of await readTriggered(sql, jobIds, now - shortestIntervalMinutes * 60_000)) {
    for (const trigger of byJob.get(job.id) ?? []) {
      const arrival = stamped(job, { ...trigger, input: cutVisibly(trigger.input, checkOutputChars) }, now);
      const closed = whyClosed(job, arrival) ?? (Number(job.endsAt ?? now) < now && "The job has ended.");
      const skip = closed ? null : judgeArrival(job, configuration, now);
      if (closed) receipts.push({ status: "closed", error: closed });
      else if (skip) {
        const input = cutVisibly(arrival.input, SKIPPED_INPUT_CHARS);
        runs.push(runOf({ ...arrival, input }, { status: "skipped", ...skip }));
        receipts.push({ status: "skipped", runId: arrival.id, ...skip });
      } else {
        const waits = busy.has(job.id) || job.waiting.length > 0;
        receipts.push({ status: waits ? "waiting" : "queued", runId: arrival.id });
        job.waiting.push(arrival);
        job.takenLately++;
        changed.set(arrival.id, { ...arrival, waiting: true });
      }
    }

    for (const arrival of job.waiting) {
      const error = (arrival.at < dropBefore && dropBecause) || whyClosed(job, arrival);
      if (!error && busy.has(job.id)) continue;
      runs.push(runOf(arrival, error ? { status: "cancelled", error } : { status: "queued" }));
      changed.set(arrival.id, { ...arrival, waiting: false });
      if (error) continue;
      busy.add(job.id);
      tasks.push(firstTaskOf(job, arrival.id));
    }
  }
  await storeArrivals(sql, [...changed.values()]);
  await insertRuns(sql, runs, now);
  await enqueue(sql, tasks);
  return receipts;
}

/** A job has one record for an instant, so two triggers in one millisecond are told apart. */
function stamped(job: TriggeredJob, trigger: Trigger, now: number): Arrival {
  const at = Math.max(now, Number(job.latestAt) + 1);
  job.latestAt = new Date(at);
  return { ...trigger, id: newId(at), at };
}

function runOf({ id, jobId, trigger, at, input, source }: Arrival, verdict: Verdict): NewRun {
  return { id, jobId, trigger, slot: at, input, source, ...verdict };
}
