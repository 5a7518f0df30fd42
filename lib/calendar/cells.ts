import { TROUBLE_STATUSES } from "@/lib/runs/definitions";
import type { SlotsOfJob } from "./coming-slots.sql";
import type { Outcomes, PastRuns } from "./past-runs.sql";

interface Entry {
  jobId: string;
  jobName: string;
  at: number;
  runId: string | null;
  runs: Outcomes;
  slots: number;
}

interface Cell {
  from: Date;
  to: Date;
  runs: Outcomes;
  slots: number;
  jobs: (Omit<Entry, "at"> & { at: Date })[];
}

/** One entry for each job in each cell, however often it runs. */
export function cellsOf(
  edges: number[],
  past: PastRuns["cells"],
  coming: SlotsOfJob[],
  mostJobs: number,
): Cell[] {
  return edges.slice(1).map((to, index) => {
    const { runs = {}, jobs = [] } = past[index] ?? {};
    const entries = new Map<string, Entry>(jobs.map((job) => [job.jobId, { ...job, slots: 0 }]));
    let slots = 0;
    for (const { id, name, cells } of coming) {
      const here = cells[index];
      if (!here) continue;
      slots += here.count;
      const entry = entries.get(id);
      if (entry) entry.slots = here.count;
      else
        entries.set(id, {
          jobId: id,
          jobName: name,
          at: here.first,
          runId: null,
          runs: {},
          slots: here.count,
        });
    }
    const all = [...entries.values()];
    const shown = all.length > mostJobs ? mostTelling(all, mostJobs) : all;
    return {
      from: new Date(edges[index] ?? to),
      to: new Date(to),
      runs,
      slots,
      jobs: shown.sort((a, b) => a.at - b.at).map((entry) => ({ ...entry, at: new Date(entry.at) })),
    };
  });
}

/** Trouble goes first, and then what is rare: a weekly report matters more than a poll's next turn. */
function mostTelling(entries: Entry[], most: number): Entry[] {
  const ranked = entries.map((entry) => {
    const times = Object.values(entry.runs).reduce((sum, count) => sum + count, entry.slots);
    return { entry, rank: TROUBLE_STATUSES.some((status) => entry.runs[status]) ? 0 : times };
  });
  ranked.sort((a, b) => a.rank - b.rank || a.entry.at - b.entry.at);
  return ranked.slice(0, most).map(({ entry }) => entry);
}
