import type { PeerWrites } from "@/bench/peers/install";
import type { Figure } from "@/bench/report/figure";
import type { Program } from "@/bench/rig/program";
import { peakResidentMb } from "@/bench/rig/usage";

export interface Plan {
  rounds: number;
  /** Scales a count or a duration by `--size`. */
  sized: (full: number) => number;
  /** How the peers write their history, or null to leave them out. */
  peers: PeerWrites | null;
  /** The folder for this scenario's CPU profiles, if they were asked for. */
  profile?: string;
  /** The folder of the filled instances, which scenarios share. */
  keep: string;
  /** Of the many calls of a scenario, times only those that match, and shows them all. */
  only?: RegExp;
}

export type Scenario = (plan: Plan) => Promise<Figure[]>;

export function peakMemory(label: string, worker: Program): Figure {
  return { label, unit: "MB", rounds: [peakResidentMb(worker.pid)], target: { atMost: 450 } };
}

export async function repeat<Result>(times: number, round: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < times) results.push(await round());
  return results;
}
