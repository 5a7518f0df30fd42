import { groupBy } from "@/lib/base/groups";
import type { Evidence, Violation } from "../evidence";
import { judgeDeliveries } from "./deliveries";
import { judgeSlots } from "./slots";
import { judgeToolCalls } from "./tool-calls";
import { judgeChecks, judgePrompts } from "./work";

/** Every way in which the evidence breaks a promise. Pure. */
export function judge(evidence: Evidence): Violation[] {
  const runsByJob = groupBy(
    evidence.runs.toSorted((a, b) => a.slot - b.slot),
    ({ jobId }) => jobId,
  );
  const callsByJob = groupBy(
    evidence.modelCalls.filter(({ answer }) => answer !== "tools"),
    ({ jobName }) => jobName,
  );
  const startsByJob = groupBy(evidence.checkStarts, ({ jobName }) => jobName);
  const arrivalsByRun = groupBy(
    evidence.arrivals.map((arrival, place) => ({ ...arrival, place })),
    ({ runId }) => runId,
  );
  const killed = new Set(evidence.killedWorkerIds);

  const violations = evidence.jobs.flatMap((job) => {
    const runs = runsByJob.get(job.id) ?? [];
    const asksModel = job.editions.every(({ message }) => message === null);
    return [
      ...judgeSlots(job, runs),
      ...judgePrompts(callsByJob.get(job.name) ?? [], asksModel ? runs : [], killed),
      ...judgeChecks(startsByJob.get(job.name) ?? [], runs),
      ...judgeDeliveries(job, runs, arrivalsByRun),
    ].map(({ rule, detail }) => ({ rule, detail: `${job.name}: ${detail}` }));
  });

  const stored = new Set(evidence.runs.map(({ id }) => id));
  for (const runId of arrivalsByRun.keys()) {
    if (!stored.has(runId)) violations.push({ rule: "what arrives has a run", detail: `run ${runId}` });
  }
  return [...violations, ...judgeToolCalls(evidence)];
}
