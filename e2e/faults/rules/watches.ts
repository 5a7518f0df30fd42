import type { RunRecord, Violation } from "../evidence";

/** No change is lost or reported twice. `runs` are one job's own, in order, and its feed numbers its items. */
export function* judgeWatch(runs: RunRecord[]): Generator<Violation> {
  let latest: number | null = null;
  for (const { id, status, reason, baseline, items } of runs) {
    if (baseline !== null && reason === "nothing-new") {
      if (latest !== null) yield { rule: "no change is lost", detail: `run ${id} set a second baseline` };
      latest = baseline;
    }
    for (const item of status === "succeeded" ? items : []) {
      const detail = `run ${id} reports item ${item} after ${latest}`;
      if (latest === null || item <= latest) yield { rule: "a change is reported once", detail };
      else if (item > latest + 1) yield { rule: "no change is lost", detail };
      latest = Math.max(latest ?? 0, item);
    }
  }
}
