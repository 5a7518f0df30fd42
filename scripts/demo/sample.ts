import type { Inputs } from "@/cli/remote/connect";
import type { CallEntry } from "@/lib/agent/transcript";
import type { Job } from "@/lib/db/rows";
import type { Verdict } from "@/lib/runs/run";
import type { Stage } from "./stage";
import type { Team } from "./team";

/** How a past run went. It `succeeded` unless it says otherwise. */
export interface Episode extends Partial<Verdict> {
  checkOutput?: string;
  calls?: CallEntry[];
}

export interface Sample {
  job: Inputs["jobs"]["create"];
  by?: keyof Team;
  /** The name of the earlier sample that triggers it. */
  follows?: string;
  memory?: string;
  runsAtStart?: boolean;
  /** `episode` is given 0 for the latest run, 1 for the one before, and so on. */
  past?: { days: number; episode: (ago: number) => Episode };
}

export const SAMPLE_MODEL = "sample/model";

export const NOTHING_NEW: Episode = { status: "skipped", reason: "nothing-new" };

export function call(name: string, input: object, output: string, summary?: string): CallEntry {
  return { type: "tool-call", name, input: JSON.stringify(input), output, summary, state: "done" };
}

export function inTurn<Item>(items: [Item, ...Item[]], turn: number): Item {
  return items[turn % items.length] ?? items[0];
}

export function markedAsSample(text: string): string {
  return `${text}\n\n(Sample data)`;
}

/** Gives the job's id. `ids` has those of the samples before it, by name. */
export async function addSample({ team }: Stage, sample: Sample, ids: Map<string, string>): Promise<string> {
  const { jobs, memory } = team[sample.by ?? "owner"].client;
  const { id } = await jobs.create({ ...sample.job, after: sample.follows && ids.get(sample.follows) });
  if (sample.memory) await memory.set({ id, text: sample.memory });
  return id;
}

export function sampleNamed(jobs: Job[], name: string): Job {
  const job = jobs.find((other) => other.name === name);
  if (!job) throw new Error(`There is no sample job “${name}”.`);
  return job;
}
