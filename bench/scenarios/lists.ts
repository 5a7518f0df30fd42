import { DAYS_OF_HISTORY, seedHistory } from "@/bench/belfry/history";
import { startInstance } from "@/bench/belfry/instance";
import { counted, type Figure, ratio } from "@/bench/report/figure";
import { quantile } from "@/bench/report/statistics";
import { tidy } from "@/bench/rig/postgres";
import { type Plan, repeat } from "./scenario";

const JOBS = 100_000;
const CALLS_A_ROUND = 20;
const WARMING_CALLS = 5;

/** Each path, and what its answer has to hold. JOB is a job in the middle. */
const CALLS: Record<string, [path: string, holds: string]> = {
  "Jobs, newest first": ["/jobs", "Copy"],
  "Jobs by name": ["/jobs?sort=name", "Copy"],
  "Jobs by next slot": ["/jobs?sort=next", "Copy"],
  "Paused jobs, of which there are none": ["/jobs?status=paused", `"items":[]`],
  "A search that all jobs match": ["/jobs?q=morning", "Copy"],
  "A search that one job matches": ["/jobs?q=JOB", "JOB"],
  History: ["/runs", "succeeded"],
  "History of one job": ["/runs?jobId=JOB", "JOB"],
  "History of failures": ["/runs?status=failed", "failed"],
  "The calendar's day": ["/calendar?view=day", "Copy"],
  "The calendar's week": ["/calendar?view=week", "Copy"],
  "The calendar's month": ["/calendar?view=month", "Copy"],
  "The calendar of one job": ["/calendar?view=month&jobId=JOB", "JOB"],
  "Usage by job": ["/usage?scope=instance", "Copy"],
  "Usage of all accounts": ["/usage?scope=all", "local/small"],
};

type Timer = (call: [string, string], times: number) => Promise<number>;

/** How long the pages' reads take with much stored, and how that grows. No worker runs. */
export async function lists(plan: Plan): Promise<Figure[]> {
  const count = plan.sized(JOBS);
  const [full, tenth] = [await prepare(count), await prepare(plan.sized(JOBS / 10))];
  const size = `${counted(count)} jobs and ${counted(count * DAYS_OF_HISTORY)} runs`;
  const figures: Figure[] = [];
  for (const [name, call] of Object.entries(CALLS)) {
    for (const time of [full, tenth]) await time(call, WARMING_CALLS);
    const tenthRounds: number[] = [];
    const rounds = await repeat(plan.rounds, async () => {
      tenthRounds.push(await tenth(call, CALLS_A_ROUND));
      return full(call, CALLS_A_ROUND);
    });
    const label = figures.length === 0 ? `${name}, p95 with ${size}` : name;
    figures.push(
      { label, unit: "ms", rounds, target: { atMost: 50 } },
      ratio("… ÷ that on a tenth of the data", rounds, tenthRounds, { atMost: 2 }),
    );
  }
  return figures;
}

/** Gives what takes the p95 of a call to a new instance with this many jobs. */
async function prepare(count: number): Promise<Timer> {
  const instance = await startInstance();
  const jobIds = await seedHistory(instance, count);
  await tidy(instance.postgres);
  const filled = (text: string): string => text.replace("JOB", jobIds[Math.floor(count / 2)] ?? "");

  return async ([path, holds], times) => {
    const took = await repeat(times, async () => {
      const began = performance.now();
      const response = await instance.api.request("GET", filled(path));
      const text = await response.text();
      const ms = performance.now() - began;
      if (response.ok && text.includes(filled(holds))) return ms;
      throw new Error(`${path} answered ${response.status}: ${text.slice(0, 300)}`);
    });
    return quantile(took, 0.95);
  };
}
