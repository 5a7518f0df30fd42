import { expect, test } from "@playwright/test";
import { summarise } from "./summary";
import { runTrial } from "./trial";

test("the promises hold through one of every fault", async () => {
  test.setTimeout(600_000);
  const logFile = test.info().outputPath("processes.log");
  const result = await runTrial({ seed: 1, jobs: 200, runs: 1, faults: 1, logFile });

  expect(result.violations, summarise(result)).toEqual([]);
  // A trial in which nothing was hit would prove nothing.
  const { runs, toolCalls, wakeUpCalls } = result.evidence;
  expect(runs.map(({ status }) => status)).toEqual(expect.arrayContaining(["succeeded", "interrupted"]));
  expect(runs.map(({ trigger }) => trigger)).toEqual(expect.arrayContaining(["after", "webhook"]));
  expect(runs.some(({ status, items }) => status === "succeeded" && items.length > 0)).toBe(true);
  expect(wakeUpCalls.map(({ state }) => state)).toContain("done");
  expect(result.evidence.spending.cappedTokens).toBeGreaterThan(0);
  expect(toolCalls.some(({ state, approval }) => state === "done" && approval === "approved")).toBe(true);
  expect(runs.some(({ deliveries }) => deliveries.some(({ unknownSends }) => unknownSends > 0))).toBe(true);
});
