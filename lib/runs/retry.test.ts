import * as fc from "fast-check";
import { expect, test } from "vitest";
import { retryTime, type FailedAttempt } from "./retry";

const SETTINGS = { attempts: 3, retryDelaySeconds: 4 };

function attempt(
  retry: "quick" | "backoff",
  attemptsMade: number,
  retryAfterMs: number | null = null,
): FailedAttempt {
  const failure = { class: "temporary" as const, message: "Overloaded", retryAfterMs };
  return { job: { oneShot: false, retry }, failure, acted: false, attemptsMade, nextSlot: null };
}

test("quick follows the settings, and backoff its own five waits", () => {
  const waits = (retry: "quick" | "backoff") =>
    [1, 2, 3, 4, 5, 6].map((made) => retryTime(attempt(retry, made), SETTINGS, 0));
  expect(waits("quick")).toEqual([4000, 4000, null, null, null, null]);
  expect(waits("backoff")).toEqual([30_000, 60_000, 300_000, 900_000, 3_600_000, null]);
});

test.each(["quick", "backoff"] as const)(
  "%s never retries a one-shot, a run that acted or a lasting error",
  (retry) => {
    const first = attempt(retry, 1);
    const changes: Partial<FailedAttempt>[] = [
      { job: { oneShot: true, retry } },
      { acted: true },
      { failure: { ...first.failure, class: "bad-request" } },
    ];
    expect(changes.map((change) => retryTime({ ...first, ...change }, SETTINGS, 0))).toEqual([
      null,
      null,
      null,
    ]);
  },
);

test("a retry is never sooner than the provider asked, and a backoff stops at the next slot", async () => {
  const ms = fc.integer({ min: 0, max: 400_000 });
  await fc.assert(
    fc.property(
      fc.constantFrom("quick", "backoff"),
      fc.integer({ min: 1, max: 3 }),
      ms,
      ms,
      (retry, made, asked, nextSlot) => {
        const at = retryTime({ ...attempt(retry, made, asked), nextSlot }, SETTINGS, 0);
        const latest = retry === "backoff" ? nextSlot - 1 : 120_000;
        expect(at === null || (at >= asked && at <= latest)).toBe(true);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
