import { type Figure, meets, ratio } from "./figure";
import { median, quantile } from "./statistics";

const WORST_SHOWN = 6;

export type Size = "full" | "tenth";

/** The times of many calls on both sizes, of which a report shows the worst. */
export class Timings {
  private readonly samples = new Map<string, Record<Size, number[]>>();

  constructor(
    private readonly noun: string,
    private readonly judged: { by: "p95" | "median"; ms?: number; growth?: number },
  ) {}

  add(label: string, size: Size, ms: number): void {
    this.samples.getOrInsert(label, { full: [], tenth: [] })[size].push(ms);
  }

  /** The slowest, those that grow most, and every miss. Growth compares medians, which are the steadier. */
  figures(showAll: boolean): Figure[] {
    const { by, ms, growth } = this.judged;
    const calls = [...this.samples].map(([label, { full, tenth }]) => ({
      time: {
        label,
        unit: "ms",
        rounds: by === "p95" ? [quantile(full, 0.95)] : full,
        target: ms ? { atMost: ms } : undefined,
      } satisfies Figure,
      grown: ratio(
        `${label} ÷ a tenth`,
        [median(full)],
        median(tenth),
        growth ? { atMost: growth } : undefined,
      ),
    }));
    if (calls.length === 0) return [];
    const worst = (figures: Figure[], most: number): Figure[] =>
      figures
        .toSorted((a, b) => median(b.rounds) - median(a.rounds))
        .filter((figure, rank) => showAll || rank < most || (figure.target && !meets(figure, figure.target)));
    const times = calls.map(({ time }) => time);
    const typical = median(times.map(({ rounds }) => median(rounds)));
    const growths = calls.map(({ grown }) => grown);
    return [
      {
        label: `**${calls.length} ${this.noun}** by their ${by}: the middle one`,
        unit: "ms",
        rounds: [typical],
      },
      ...worst(times, WORST_SHOWN),
      ...worst(growths, WORST_SHOWN / 2),
    ];
  }
}
