import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LEFT_OUT, trimmed } from "./history";

const turn = fc.record({
  role: fc.constantFrom("user" as const, "assistant" as const),
  text: fc.string({ unit: "grapheme", minLength: 1, maxLength: 150, size: "max" }),
});
const size = (turns: { text: string }[]) => turns.map(({ text }) => text).join("").length;

test("trimming fits, keeps as many of the latest turns as it can, and says when it left some out", async () => {
  await fc.assert(
    fc.property(fc.array(turn), fc.integer({ min: 50, max: 1500 }), (turns, maxChars) => {
      const result = trimmed(turns, maxChars);
      expect(size(result)).toBeLessThanOrEqual(maxChars);
      expect(result.every(({ text }) => text.isWellFormed())).toBe(true);
      if (size(turns) <= maxChars) return void expect(result).toEqual(turns);

      const [note, ...kept] = result;
      expect(note?.text).toBe(LEFT_OUT);
      if (size(turns.slice(-1)) + LEFT_OUT.length > maxChars) {
        return void expect(turns.at(-1)?.text.startsWith(kept[0]!.text.slice(0, -2))).toBe(true);
      }
      expect(kept).toEqual(turns.slice(-kept.length));
      expect(size(turns.slice(-kept.length - 1)) + LEFT_OUT.length).toBeGreaterThan(maxChars);
    }),
    { seed: 7, numRuns: 200 },
  );
});
