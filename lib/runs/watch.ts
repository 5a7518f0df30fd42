import type { CheckOutcome } from "@/lib/checks/outcome";
import type { Sql } from "@/lib/db/database";
import { throughOutage } from "@/lib/db/outage";
import { watchOf } from "@/lib/jobs/check";
import { markAsTold, readCursor, recordLook } from "@/lib/watches/cursor.sql";
import type { Watch } from "@/lib/watches/definitions";
import { look } from "@/lib/watches/look";
import type { Means } from "./act";
import type { RunStatus } from "./definitions";
import type { Finished } from "./finish";
import type { Outcome } from "./run";
import type { StartedRun } from "./start";

/** The check stage of a job that has a watch. */
export async function watchStage(
  run: StartedRun,
  watch: Watch,
  { database, clock, log }: Means,
  signal: AbortSignal,
  afterCheck: (result: CheckOutcome) => Outcome,
): Promise<Outcome> {
  const job = { ...run.job, watch };
  const cursor = await throughOutage(log, () => readCursor(database.sql, job));
  const password = run.dry?.watchPassword;
  const seen = await look(
    { job, configuration: run.configuration, now: clock.now(), signal, password },
    cursor,
  );
  if (seen.kind === "failed")
    return { status: "failed", reason: "check", error: `The watch failed. ${seen.message}` };
  if (seen.kind !== "baseline")
    return { ...afterCheck(seen), cursor: "move" in seen ? seen.move : undefined };
  if (run.dry) {
    const note = "A real first run only sets the baseline. This dry run takes what is there now as new.";
    return afterCheck({ kind: "work", output: [note, seen.summary, seen.sample].join("\n\n") });
  }
  const error = `This first look set the baseline, and later runs report what changes. ${seen.summary}`;
  return { status: "skipped", reason: "nothing-new", error, cursor: seen.move };
}

/** Part of finishing. `statuses` has the runs whose outcomes were stored just now, so a repeat moves nothing. */
export async function moveCursors(
  sql: Sql,
  stages: Finished[],
  statuses: Map<string, RunStatus>,
): Promise<void> {
  // A run that was interrupted or cancelled meanwhile leaves its changes to the next.
  const stored = stages.filter(
    ({ run, outcome }) => run.job.watch && statuses.get(run.id) === outcome.status,
  );
  for (const { run, outcome } of stored) {
    const watch = watchOf(run.job);
    if (watch && outcome.cursor) await recordLook(sql, { ...run.job, watch }, run.id, outcome.cursor);
  }
  await markAsTold(
    sql,
    stored.flatMap(({ run, outcome }) => (["succeeded", "quiet"].includes(outcome.status) ? run : [])),
  );
}
