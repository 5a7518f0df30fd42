import type { Evidence, JobStory, RunRecord, Violation } from "../evidence";

/** A follower has one record for each success of its leader, and no other. */
export function* judgeFollower(
  runs: RunRecord[],
  leader: JobStory,
  leaderRuns: RunRecord[],
): Generator<Violation> {
  const rule = "a follower runs once for each success";
  const byCause = Map.groupBy(
    runs.filter(({ trigger }) => trigger === "after"),
    ({ cause }) => cause,
  );
  const lastStarted = leaderRuns.findLast(({ started }) => started);
  for (const { id, status, output } of leaderRuns) {
    // A thawed worker's late result is sent, and passed on too.
    const owed = Number(status === "succeeded" || (status === "interrupted" && output !== null));
    const count = byCause.get(id)?.length ?? 0;
    byCause.delete(id);
    // A removal ends the link, for a run that is under way too.
    const mayBeUnlinked = leader.removed && (status === "interrupted" || id === lastStarted?.id);
    if (count > owed || (count < owed && !mayBeUnlinked))
      yield { rule, detail: `${count} for run ${id}, which is ${status}` };
  }
  for (const cause of byCause.keys()) yield { rule, detail: `its leader has no run ${cause}` };
}

/** A call that was taken has one run, however often it was sent. */
export function* judgeHookCalls({ hookCalls, runs }: Evidence): Generator<Violation> {
  const byBody = Map.groupBy(
    runs.filter(({ trigger, status }) => trigger === "webhook" && status !== "skipped"),
    ({ cause }) => cause,
  );
  for (const { body, runIds } of hookCalls) {
    const [run, ...others] = byBody.get(body) ?? [];
    if (others.length > 0 || runIds.some((id) => id !== run?.id)) {
      const detail = `“${body}” was answered with ${runIds.join(", ")}, and has ${run ? others.length + 1 : 0} runs`;
      yield { rule: "a call to a webhook runs once", detail };
    }
  }
}

/** A wake-up that was set has one run. A call that has no good answer on record may have set one or not. */
export function* judgeWakeUps({ wakeUpCalls }: Evidence, runs: RunRecord[]): Generator<Violation> {
  const states = new Map(wakeUpCalls.map(({ name, state }) => [name, state]));
  const byName = Map.groupBy(runs, ({ jobName }) => jobName);
  for (const name of new Set([...states.keys(), ...byName.keys()])) {
    const [state, count] = [states.get(name), byName.get(name)?.length ?? 0];
    if (count > (state ? 1 : 0) || (state === "done" && count === 0))
      yield {
        rule: "a wake-up fires once",
        detail: `${name} is ${state ?? "on no run"}, and has ${count} runs`,
      };
  }
}
