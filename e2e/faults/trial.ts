import { writeFile } from "node:fs/promises";
import { messageOf } from "@/lib/base/problem";
import type { Evidence, HookCall, Violation } from "./evidence";
import { AccountCap } from "./inject/account-cap";
import { answerRequests } from "./inject/answering";
import { callWebhooks } from "./inject/hook-calls";
import { CORRUPTIONS, corrupt } from "./inject/instance-faults";
import { meddle } from "./inject/meddling";
import { OwnedJob } from "./inject/owned-job";
import { inflictRound } from "./inject/round";
import { Random } from "./random";
import { judge } from "./rules/judge";
import { comeToRest, createJobs } from "./stage/begin-and-end";
import { countRows, gatherEvidence, processViolations } from "./stage/gather";
import { mixJobs } from "./stage/job-mix";
import { openStage, type Stage } from "./stage/stage";
import { until } from "./until";

const MEDDLERS = 2;
const TO_BE_CORRUPTED = { schedule: "every 5s", message: "Sound.", scope: "instance" };

export interface TrialPlan {
  seed: number;
  jobs: number;
  /** Rounds of faults go on until both of these are reached. Skipped runs do not count. */
  runs: number;
  faults: number;
  /** Where to keep what the processes printed. */
  logFile: string;
  onProgress?(line: string): void;
}

export interface TrialResult {
  evidence: Evidence;
  violations: Violation[];
  faults: string[];
  changes: string[];
}

/** Runs the built product through faults, lets it come to rest, and judges what happened. */
export async function runTrial(plan: TrialPlan): Promise<TrialResult> {
  const closers: (() => unknown)[] = [];
  try {
    const stage = await openStage(plan, (close) => closers.unshift(close));
    closers.unshift(() =>
      writeFile(
        plan.logFile,
        [stage.instance, ...stage.seats].map((each) => each.output()),
      ),
    );
    return await tryOn(stage, plan);
  } finally {
    for (const close of closers) await close();
  }
}

async function tryOn(stage: Stage, plan: TrialPlan): Promise<TrialResult> {
  const bodies = mixJobs(stage, plan.jobs, new Random(plan.seed, "jobs"));
  const cap = new AccountCap(stage, bodies);
  await cap.raise();
  const jobs = await createJobs(stage, bodies);
  const recurring = jobs.filter(({ edition }) => edition.schedule?.startsWith("in ") === false);
  const [faults, changes, violations]: [string[], string[], Violation[]] = [[], [], []];
  // A wait that is never answered is a finding, and the evidence then tells the rest.
  const noteStall = (error: unknown): void => {
    const cause = error instanceof Error && error.cause ? ` ${messageOf(error.cause)}` : "";
    violations.push({ rule: "the instance recovers", detail: messageOf(error) + cause });
  };

  const calm = new AbortController();
  // A pause or a removal would leave a job with a webhook no calls to take.
  const intervals = recurring.filter((job) => job.slotFrom(0) !== null && !job.webhookUrl);
  const meddlers = Array.from({ length: MEDDLERS }, (_, meddler) => {
    const own = intervals.filter((_job, index) => index % MEDDLERS === meddler);
    const random = new Random(plan.seed, `meddler ${meddler}`);
    return meddle(own, random, (change) => changes.push(change), calm.signal).catch(noteStall);
  });
  const hookCalls: HookCall[] = [];
  const urls = jobs.flatMap(({ webhookUrl }) => webhookUrl ?? []);
  const caller = callWebhooks(urls, new Random(plan.seed, "calls"), hookCalls, calm.signal).catch(noteStall);
  const done = new AbortController();
  const owner = answerRequests(stage.api, new Random(plan.seed, "answers"), {
    calm: calm.signal,
    done: done.signal,
  });
  await inflictRounds(stage, plan, { jobs, faults, cap }).catch(noteStall);
  calm.abort();
  await Promise.all([...meddlers, caller]);
  await comeToRest(stage, recurring).catch(noteStall);
  done.abort();
  await owner;

  cap.read();
  const stories = jobs.map(({ story }) => story);
  const evidence = await gatherEvidence(stage, { jobs: stories, hookCalls, capReadings: cap.readings });
  violations.push(...judge(evidence), ...processViolations(stage));
  return { evidence, violations, faults, changes };
}

/** Adds to `faults` as it goes, and to `jobs` each one that it corrupts. */
async function inflictRounds(
  stage: Stage,
  plan: TrialPlan,
  { jobs, faults, cap }: { jobs: OwnedJob[]; faults: string[]; cap: AccountCap },
): Promise<void> {
  const random = new Random(plan.seed, "faults");
  for (let round = 0, runs = 0; runs < plan.runs || faults.length < plan.faults; round++) {
    if (round > 0) await cap.raise();
    const victim = await OwnedJob.create(stage.api, { ...TO_BE_CORRUPTED, name: `corrupt ${round}` });
    jobs.push(victim);
    await corrupt(stage, victim, random.pick(CORRUPTIONS));
    faults.push("job row corrupted");
    await inflictRound(stage, random, round, (kind, place) => {
      faults.push(kind);
      plan.onProgress?.(place ? `${kind}: ${place}` : kind);
    });
    runs = await until("a count of runs", () => countRows(stage, "runs where status <> 'skipped'"));
    plan.onProgress?.(`Round ${round + 1} is over, after ${runs} runs and ${faults.length} faults in all.`);
  }
}
