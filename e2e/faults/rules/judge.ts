import type { Evidence, JobStory, Violation } from "../evidence";
import { judgeDeliveries } from "./deliveries";
import { judgeSlots } from "./slots";
import { judgeToolCalls } from "./tool-calls";
import { judgeFollower, judgeHookCalls, judgeWakeUps } from "./triggers";
import { judgeUsage } from "./usage";
import { judgeWatch } from "./watches";
import { judgeChecks, judgePrompts } from "./work";

/** Every way in which the evidence breaks a promise. Pure. */
export function judge(evidence: Evidence): Violation[] {
  const runsByJob = Map.groupBy(
    evidence.runs.toSorted((a, b) => a.slot - b.slot),
    ({ jobId }) => jobId,
  );
  const callsByJob = Map.groupBy(
    evidence.modelCalls.filter(({ answer }) => answer !== "tools"),
    ({ jobName }) => jobName,
  );
  const startsByJob = Map.groupBy(evidence.checkStarts, ({ jobName }) => jobName);
  const arrivalsByRun = Map.groupBy(
    evidence.arrivals.map((arrival, place) => ({ ...arrival, place })),
    ({ runId }) => runId,
  );
  const killed = new Set(evidence.killedWorkerIds);
  const stories = new Map<string | undefined, JobStory>(evidence.jobs.map((job) => [job.id, job]));

  const violations = evidence.jobs.flatMap((job) => {
    const runs = runsByJob.get(job.id) ?? [];
    const asksModel = job.editions.every(({ message }) => message === null);
    const leader = stories.get(job.leaderId);
    return [
      ...judgeSlots(job, runs),
      ...judgePrompts(callsByJob.get(job.name) ?? [], asksModel ? runs : [], killed),
      ...judgeChecks(startsByJob.get(job.name) ?? [], runs),
      ...judgeDeliveries(job, runs, arrivalsByRun),
      ...judgeWatch(runs),
      ...(leader ? judgeFollower(runs, leader, runsByJob.get(leader.id) ?? []) : []),
    ].map(({ rule, detail }) => ({ rule, detail: `${job.name}: ${detail}` }));
  });

  // A wake-up is a job that nobody outside Belfry has made.
  const wakeUps = evidence.runs.filter(({ jobId }) => !stories.has(jobId));
  for (const run of wakeUps) {
    violations.push(
      ...judgePrompts(callsByJob.get(run.jobName) ?? [], [run], killed),
      ...judgeDeliveries({ routed: true }, [run], arrivalsByRun),
    );
  }

  const stored = new Set(evidence.runs.map(({ id }) => id));
  for (const runId of arrivalsByRun.keys()) {
    if (!stored.has(runId)) violations.push({ rule: "what arrives has a run", detail: `run ${runId}` });
  }
  return [
    ...violations,
    ...judgeToolCalls(evidence),
    ...judgeHookCalls(evidence),
    ...judgeWakeUps(evidence, wakeUps),
    ...judgeUsage(evidence),
  ];
}
