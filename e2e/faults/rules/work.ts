import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";
import type { Evidence, ModelCall, RunRecord, Violation } from "../evidence";

// Neither a model nor a check is told which run it serves. So each call is marked: a run that carries the
// mark owns that call, and every other call needs a run of its own among those that carry none.

/** No prompt runs twice, and no answer is lost. All that is given belongs to one job. */
export function* judgePrompts(
  calls: ModelCall[],
  runs: RunRecord[],
  killedWorkerIds: Set<string | null>,
): Generator<Violation> {
  const callsByMinute = Map.groupBy(calls, ({ minute }) => minute);
  const runsByMinute = Map.groupBy(
    runs.filter(({ started }) => started),
    ({ slot }) => new Date(slot).toISOString().slice(11, 16),
  );
  for (const minute of new Set([...callsByMinute.keys(), ...runsByMinute.keys()])) {
    const asked = callsByMinute.get(minute) ?? [];
    const started = runsByMinute.get(minute) ?? [];

    const unowned = new Set(asked.filter(({ answer }) => answer === "result").map(({ text }) => text));
    for (const { id, output } of started) {
      if (output !== null && !unowned.delete(output)) {
        yield { rule: "a result comes from a call of its own", detail: `run ${id}` };
      }
    }

    const empty = started.filter(({ output }) => output === null);
    const unfinished = asked.filter(({ answer }) => answer === "half" || answer === "hang");
    const excused = empty.filter(
      ({ status, workerId }) =>
        status === "cancelled" || (status === "interrupted" && killedWorkerIds.has(workerId)),
    );
    const detail = `${asked.length} calls for ${started.length} runs at ${minute}`;
    if (
      unowned.size + unfinished.length > empty.length ||
      asked.length > started.length * DEFAULT_SETTINGS.attempts
    ) {
      yield { rule: "a prompt runs once", detail };
    } else if (unowned.size > excused.length) {
      yield { rule: "a model's answer is on its run", detail: `${detail}: ${[...unowned].join(", ")}` };
    }
  }
}

/** No check runs twice. All that is given belongs to one job. */
export function* judgeChecks(starts: Evidence["checkStarts"], runs: RunRecord[]): Generator<Violation> {
  const unowned = new Set(starts.map(({ token }) => token));
  let unmarked = 0;
  for (const { id, started, checkOutput } of runs) {
    const token = checkOutput?.split("\n", 1)[0];
    if (started && !token) unmarked++;
    if (token && !unowned.delete(token)) {
      yield { rule: "a check's output comes from a start of its own", detail: `run ${id}` };
    }
  }
  if (unowned.size > unmarked) {
    yield { rule: "a check runs once", detail: `${unowned.size} starts for ${unmarked} runs` };
  }
}
