import * as fc from "fast-check";
import { expect, test } from "vitest";
import { costAt } from "@/lib/models/provider";
import { allowanceFor, sumOf, type Amount } from "./allowance";
import type { Cap } from "./caps";

const price = { input: 3, output: 15 };
const step = fc.record({ bytes: fc.integer({ min: 4, max: 9000 }), share: fc.nat(100), settles: fc.nat(3) });

test.each(["tokens", "cost"] as const)(
  "however calls interleave, a cap on %s is passed only by one call's unforeseen input",
  async (measure) => {
    const amount = (inputTokens: number, outputTokens: number): Amount => ({
      tokens: inputTokens + outputTokens,
      cost: costAt(price, { inputTokens, outputTokens }),
    });
    await fc.assert(
      fc.property(fc.nat(60_000), fc.array(step, { maxLength: 60, size: "max" }), (size, steps) => {
        const limit = amount(size, 0)[measure];
        const cap: Cap = { of: "job", id: "", ownerId: "", tokens: null, cost: null, [measure]: limit };
        let used = amount(0, 0);
        let unforeseen = 0;
        const underWay: { most: Amount; real: Amount }[] = [];
        for (const { bytes, share, settles } of steps) {
          const call = { likelyInput: Math.ceil(bytes / 4), mostInput: bytes, longestReply: 2000, price };
          const reserved = underWay.reduce<Amount | null>((sum, { most }) => sumOf(sum, most), null);
          const allowance = allowanceFor(call, [{ cap, used, reserved }]);
          if (allowance.kind === "wait") expect(reserved).not.toBeNull();
          expect(allowance.kind === "refused").toBe(
            allowanceFor(call, [{ cap, used, reserved: null }]).kind === "refused",
          );
          if (allowance.kind === "granted") {
            const input = Math.floor((bytes * share) / 100);
            unforeseen = Math.max(0, input - call.likelyInput);
            underWay.push({ most: allowance.most, real: amount(input, allowance.longestReply) });
          }
          for (const { real } of underWay.splice(0, settles === 0 ? 2 : 0)) used = sumOf(used, real);
        }
        for (const { real } of underWay) used = sumOf(used, real);
        expect(used[measure]).toBeLessThanOrEqual(limit + amount(unforeseen, 0)[measure] + 1e-9);
      }),
      { seed: 8, numRuns: 200 },
    );
  },
);

test("a free model fits a cap on cost that is spent", () => {
  const cap: Cap = { of: "account", id: "", ownerId: "", tokens: null, cost: 1 };
  const call = { likelyInput: 10, mostInput: 40, longestReply: 2000, price: { input: 0, output: 0 } };
  const over = { tokens: 0, cost: 2 };
  expect(allowanceFor(call, [{ cap, used: over, reserved: over }])).toMatchObject({ longestReply: 2000 });
});
