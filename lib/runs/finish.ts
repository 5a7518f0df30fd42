import { openApproval } from "@/lib/approvals/approvals.sql";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Sql } from "@/lib/db/database";
import { enqueue, type Task } from "@/lib/db/tasks.sql";
import { hasTrigger } from "@/lib/jobs/job";
import { keepDrafts } from "@/lib/jobs/memory.sql";
import { lockSlots } from "@/lib/jobs/slots.sql";
import { SAVE_MEMORY } from "@/lib/tools/memory/save-memory";
import { dayOf } from "@/lib/usage/day";
import { addUsage } from "@/lib/usage/record.sql";
import { usageOfStage } from "./budget";
import { cleanedDeep } from "./cleaned";
import { isCounted } from "./count";
import type { RunStatus } from "./definitions";
import type { Ending } from "./ending";
import { storeOutcomes, type OutcomeRow } from "./finish.sql";
import { callWaitingRuns } from "./provider-places.sql";
import { publish } from "./publish";
import { taskFor } from "./queue";
import type { Outcome } from "./run";
import { holdsPlace, providerIdOf, type StartedRun } from "./start";
import { moveCursors } from "./watch";

export interface Finished {
  run: StartedRun;
  outcome: Outcome;
  activeMs: number;
  /** The run that was started in its place. */
  successor?: StartedRun;
}

/** Stores what came of each stage, together with whatever follows from it. Safe to repeat. */
export async function finishRuns(
  sql: Sql,
  stages: Finished[],
  configuration: Configuration,
  now: number,
): Promise<void> {
  await lockSlots(
    sql,
    stages.flatMap(({ run }) =>
      run.job.oneShot || isCounted(run.job) || hasTrigger(run.job) ? run.job.id : [],
    ),
  );
  const statuses = await storeOutcomes(sql, stages.map(rowOf), now);

  const tasks: Task[] = [];
  const endings: Ending[] = [];
  for (const { run, outcome } of stages) {
    const status = statuses.get(run.id);
    // A worker that was given up for dead may come back with the result, and its owner still wants it.
    const isLateResult = status === "interrupted" && outcome.status === "succeeded";
    const endedAsReported = status === outcome.status && status !== "cancelled";
    if (status === "queued") tasks.push(taskFor("model", run, outcome.retryAt));
    else if (status === "waiting" && outcome.approval) {
      const { id: jobId, ownerId, name: askedBy } = run.job;
      const asker = { ownerId, askedBy, run: { id: run.id, jobId } };
      await openApproval(sql, outcome.approval, asker, configuration.settings);
    } else if (endedAsReported || isLateResult) {
      endings.push({
        ...outcome,
        id: run.id,
        job: run.job,
        slot: run.scheduledFor.getTime(),
        late: run.late,
        trigger: run.trigger,
      });
    }
  }

  await Promise.all([
    enqueue(sql, tasks),
    moveCursors(sql, stages, statuses),
    keepDrafts(
      sql,
      stages.flatMap((stage) => noteToKeep(stage, statuses)),
      now,
    ),
    publish(sql, endings, configuration, now),
  ]);
  await callWaitingRuns(sql, stages.flatMap(placeLeftFree), configuration.providers);
  const usage = stages.flatMap(({ run, outcome }) =>
    statuses.has(run.id) ? usageOfStage(run, outcome) : [],
  );
  await addUsage(sql, usage, dayOf(now, configuration.settings.timezone));
}

/** The provider's id, if the stage leaves a place there that nobody has taken. */
function placeLeftFree({ run, successor }: Finished): string | [] {
  const providerId = holdsPlace(run) && providerIdOf(run);
  return providerId && providerId !== (successor && providerIdOf(successor)) ? providerId : [];
}

function noteToKeep(
  { run, outcome }: Finished,
  statuses: Map<string, RunStatus>,
): Parameters<typeof keepDrafts>[1] {
  const status = statuses.get(run.id);
  const wrote = outcome.transcript?.some(
    (entry) => entry.type === "tool-call" && entry.name === SAVE_MEMORY.name,
  );
  if (!wrote || (status !== "succeeded" && status !== "quiet")) return [];
  return [{ runId: run.id, jobId: run.job.id, revision: run.memory?.revision ?? 0 }];
}

function rowOf({ run, outcome, activeMs }: Finished): OutcomeRow {
  const row = { ...outcome, cursor: undefined, id: run.id, claim: run.claim, activeMs };
  if (outcome.status !== "queued" && outcome.status !== "waiting") return row;
  const { attempts, retryDelaySeconds, shortestIntervalMinutes, timezone } = run.configuration.settings;
  return { ...row, settings: { attempts, retryDelaySeconds, shortestIntervalMinutes, timezone } };
}

/** Every text in an outcome came from a model, a shell or a provider, so all of them are cleaned. */
export function cleanedOutcome(outcome: Outcome, configuration: Configuration): Outcome {
  // The cursor and the resumption are JSON whose texts are clean, and which a second masking could break.
  const { status, reason, cursor, resumption, ...rest } = outcome;
  return { ...cleanedDeep(rest, configuration), status, reason, cursor, resumption };
}
