import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { SendOutcome } from "@/lib/channels/kind";
import { stateAfterSend, type DeliveryState } from "./after-send";

const TEMPORARY = { kind: "temporary", error: "Down", retryAfterMs: null } as const;

const after = (failures: number, outcome: SendOutcome = TEMPORARY) =>
  stateAfterSend(
    { failures, unknownSends: 0, partsSent: 0, doubtedPart: null },
    { outcome, partsSent: 0 },
    0,
  );

test("waits double from 5 s to 15 min, unless the receiver asks for longer, and end in parking", () => {
  const seconds = [0, 1, 2, 7, 8, 298].map((failures) => after(failures).nextAttemptAt.getTime() / 1000);
  expect(seconds).toEqual([5, 10, 20, 640, 900, 900]);
  expect(after(0, { ...TEMPORARY, retryAfterMs: 1 }).nextAttemptAt.getTime()).toBe(5000);
  expect(after(0, { ...TEMPORARY, retryAfterMs: 60_000 }).nextAttemptAt.getTime()).toBe(60_000);
  expect([after(298).status, after(299).status]).toEqual(["pending", "parked"]);
});

test("whatever happens, a message can have arrived at most twice, and is delivered only if it was sent", async () => {
  const outcome = fc.constantFrom<SendOutcome>(
    TEMPORARY,
    { kind: "sent" },
    { kind: "unknown", error: "Cut" },
    { kind: "permanent", error: "Gone" },
  );
  await fc.assert(
    fc.property(fc.array(outcome), (outcomes) => {
      let state: Omit<DeliveryState, "error" | "nextAttemptAt"> = {
        status: "pending",
        failures: 0,
        unknownSends: 0,
        partsSent: 0,
        doubtedPart: null,
      };
      const sends: string[] = [];
      for (const next of outcomes) {
        if (state.status !== "pending") break;
        state = stateAfterSend(state, { outcome: next, partsSent: 0 }, 0);
        sends.push(next.kind);
      }
      expect(sends.filter((kind) => kind === "sent" || kind === "unknown").length).toBeLessThanOrEqual(2);
      expect(state.status === "delivered").toBe(sends.includes("sent"));
      expect(state.status === "parked").toBe(sends.includes("permanent"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
