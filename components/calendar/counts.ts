import { Clock, type LucideIcon } from "lucide-react";
import type { Outputs } from "@/components/api/client";
import { STATUSES } from "@/components/runs/outcome";
import type { Tone } from "@/components/ui/tone";
import type { RunStatus } from "@/lib/runs/definitions";

export type Calendar = Outputs["calendar"]["get"];
export type Cell = Calendar["cells"][number];
export type Entry = Cell["jobs"][number];

type Counts = Pick<Cell, "runs" | "slots">;

export interface Share {
  count: number;
  word: string;
  /** Null for slots, which have no outcome yet. */
  tone: Tone | null;
  icon: LucideIcon;
}

const NO_BREAK = "\u00a0";

const WORST_FIRST: RunStatus[] = [
  ...(["failed", "interrupted", "expired", "waiting", "running", "queued"] as const),
  ...(["succeeded", "quiet", "cancelled", "skipped"] as const),
];

/** The worst outcome first, and the slots to come last. */
export function sharesOf({ runs, slots }: Counts): Share[] {
  const ofRuns = WORST_FIRST.map((status) => {
    const { label, tone, icon } = STATUSES[status];
    return { count: runs[status] ?? 0, word: label.toLowerCase(), tone, icon };
  });
  return [...ofRuns, { count: slots, word: "to come", tone: null, icon: Clock }].filter(
    ({ count }) => count > 0,
  );
}

export function totalOf(counts: Counts): number {
  return sharesOf(counts).reduce((sum, { count }) => sum + count, 0);
}

/** As "2 failed, 58 succeeded, 12 to come". A single run or slot needs no number. */
export function wordCounts(counts: Counts): string {
  const shares = sharesOf(counts);
  if (totalOf(counts) === 1) return shares[0]?.word ?? "";
  return shares
    .map(({ count, word }) => `${count.toLocaleString("en")} ${word}`.replaceAll(" ", NO_BREAK))
    .join(", ");
}

/** The runs and slots of the jobs that a cell has no room to list. */
export function unlistedIn(cell: Cell): number {
  return cell.jobs.reduce((left, entry) => left - totalOf(entry), totalOf(cell));
}
