import type { Evidence, Violation } from "../evidence";
import { isCapped } from "../stage/job-mix";

/** Caps hold, and each token is counted once. The model counts less input than is likely, so nothing may overshoot. */
export function* judgeUsage({ capReadings, spending, runs, toolCalls }: Evidence): Generator<Violation> {
  const { cappedTokens, uncappedTokens, reservations } = spending;
  const last = capReadings.at(-1) ?? { cap: 0, served: 0 };
  for (const { cap, served } of [...capReadings, { ...last, served: cappedTokens }]) {
    if (served > cap) yield { rule: "a cap holds", detail: `${served} tokens of ${cap}` };
  }
  if (reservations > 0) yield { rule: "no reservation is left behind", detail: `${reservations} are` };

  const rule = "usage is counted once";
  if (cappedTokens < last.served) yield { rule, detail: `${cappedTokens} of ${last.served} under the cap` };
  const onRuns = runs.reduce((sum, { jobName, tokens }) => sum + (isCapped(jobName) ? 0 : tokens), 0);
  if (uncappedTokens !== onRuns)
    yield { rule, detail: `Usage has ${uncappedTokens}, and the runs ${onRuns}` };
  for (const { mark, runTokens } of toolCalls) {
    if (runTokens === 0) yield { rule, detail: `the run that called ${mark} has no tokens` };
  }
}
