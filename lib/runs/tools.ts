import { WAKE_UP_TOOL } from "@/lib/agent/abilities";
import type { TranscriptEntry } from "@/lib/agent/transcript";
import { statusOfApproval } from "@/lib/approvals/approvals.sql";
import { Problem } from "@/lib/base/problem";
import { throughOutage } from "@/lib/db/outage";
import type { RunnerState } from "@/lib/tools/judge";
import { saveMemoryTool } from "@/lib/tools/memory/save-memory";
import { offerAt } from "@/lib/tools/offer";
import { ToolRunner, type Journal } from "@/lib/tools/runner";
import { schedulingTool } from "@/lib/tools/scheduling";
import { workOfJob } from "@/lib/tools/secrets";
import type { Site } from "@/lib/tools/site";
import type { Tool } from "@/lib/tools/tool";
import type { Means } from "./act";
import { cleanedDeep } from "./cleaned";
import { placeOf } from "./place";
import { refusalOfRun } from "./rights";
import type { StartedRun } from "./start";
import { isDryRunHeld, saveTranscript } from "./transcript.sql";

/** The tools of a run. It can set a wake-up, and has no other way to change jobs. */
export async function toolsOfRun(
  run: StartedRun,
  means: Means,
  firstState: () => RunnerState,
  signal: AbortSignal,
): Promise<ToolRunner> {
  const { database, configuration, log } = means;
  const place = placeOf(run);
  let wakeUpIsSet = run.resumption?.progress.transcript.some(isSetWakeUp) ?? false;

  const wakeUp: Tool = {
    ...WAKE_UP_TOOL,
    prepare(input, context) {
      if (wakeUpIsSet) throw new Problem("limit-reached", "A run sets at most one wake-up.");
      return schedulingTool(WAKE_UP_TOOL, means.abilities, place).prepare(input, context);
    },
  };
  const hasReadOutside = (): boolean => runner.state?.exposure.readOutside ?? true;
  // A one-shot has no next run to leave a note for.
  const own = run.job.oneShot
    ? [wakeUp]
    : [wakeUp, saveMemoryTool({ runId: run.id, jobId: run.job.id }, hasReadOutside)];
  const site: Site = {
    database,
    configuration,
    log,
    place,
    run: { id: run.id, jobId: run.job.id, routeChannelId: run.job.routeChannelId },
    agent: run.job.agent ?? null,
    projectId: run.job.projectId ?? null,
    work: workOfJob(run.job),
    ownTools: () => own,
    dry: run.dry !== undefined,
    signal,
  };
  const journal: Journal = {
    record(entry, before) {
      wakeUpIsSet ||= isSetWakeUp(entry);
      if (run.dry) return throughOutage(log, () => isDryRunHeld(database.sql, run));
      const transcript = cleanedDeep([...before, entry], { mask: configuration.maskFor(run.job.ownerId) });
      return throughOutage(log, () => saveTranscript(database.sql, run, transcript));
    },
    // A new request is opened with the run's outcome, when it has let go of its worker.
    ask: async ({ id }, isNew) =>
      isNew ? "pending" : throughOutage(log, () => statusOfApproval(database.sql, id)),
    refusal: (current) =>
      refusalOfRun({ ...run, configuration: current }, means.clock.now(), true)?.message ?? null,
  };
  const runner: ToolRunner = new ToolRunner(
    site,
    await offerAt(site, run.configuration),
    journal,
    firstState,
  );
  return runner;
}

function isSetWakeUp(entry: TranscriptEntry): boolean {
  return entry.type === "tool-call" && entry.name === WAKE_UP_TOOL.name && entry.state === "done";
}
