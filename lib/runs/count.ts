import { raiseAlerts } from "@/lib/alerts/alerts.sql";
import { counted } from "@/lib/base/text";
import type { Sql } from "@/lib/db/database";
import { countRuns, type Count } from "@/lib/jobs/counts.sql";
import { TROUBLE_STATUSES } from "./definitions";
import { wentWell, type Ending, type RoutedJob } from "./ending";

export function isCounted(job: RoutedJob): boolean {
  return !job.oneShot && Boolean(job.maxRuns ?? job.pauseAfterFailures);
}

/** Ends the jobs that have had their runs, and pauses those that keep failing. Other jobs cost no query. */
export async function countEndings(sql: Sql, endings: Ending[], now: number): Promise<void> {
  const byJob = Map.groupBy(
    endings.filter(({ job }) => isCounted(job)),
    ({ job }) => job.id,
  );
  const paused = await countRuns(
    sql,
    [...byJob].map(([jobId, ofJob]) => countOf(jobId, ofJob)),
  );
  const alerts = paused.map(({ id, ownerId, name, failures }) => ({
    ownerId,
    subjectId: id,
    kind: "stopped" as const,
    open: false,
    title: `“${name}” was paused`,
    body: `It paused itself after ${counted(failures, "failed run")} in a row. Mend it, then press Resume.`,
    runId: byJob.get(id)?.at(-1)?.id ?? null,
  }));
  await raiseAlerts(sql, alerts, now);
}

/** Run now is for trying a job out, so it neither uses up a run nor adds a failure. */
function countOf(jobId: string, endings: Ending[]): Count {
  const unattended = endings.filter(({ trigger }) => trigger !== "manual");
  const failed = unattended.some(({ status }) => TROUBLE_STATUSES.includes(status));
  return {
    jobId,
    results: unattended.filter(({ status }) => status === "succeeded").length,
    failed: endings.some(wentWell) ? false : failed || null,
  };
}
