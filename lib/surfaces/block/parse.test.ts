import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/base/problem";
import { blocksIn } from "@/lib/chat/blocks";
import { BLOCK_KEYS, parseBlock } from "./parse";

const SEEDED = { seed: 7, numRuns: 300 };

const gap = fc.constantFrom("", " ", "  ", "\t", "\u00a0");
const value = fc.stringMatching(/^[a-z0-9*][a-zA-Z0-9:*/ ,-]{0,20}[a-z0-9]$/);
const line = fc.constantFrom(...BLOCK_KEYS).chain((key) =>
  fc.record({
    key: fc.constant(key),
    spelled: fc
      .constantFrom("_", " ", "-", "")
      .chain((joint) => fc.mixedCase(fc.constant(key.replace("_", joint)))),
    value,
    gaps: fc.tuple(gap, gap, gap, gap),
  }),
);

test("case, spacing, line ends and colons in values change nothing", async () => {
  const lines = fc.uniqueArray(line, { selector: ({ key }) => key });
  const fence = fc.constantFrom("```", "~~~", "````");
  await fc.assert(
    fc.property(lines, fence, fc.constantFrom("\n", "\r\n", "\n\n"), (fields, marks, end) => {
      const body = fields.map(
        ({ spelled, value, gaps: [a, b, c, d] }) => `${a}${spelled}${b}:${c}${value}${d}`,
      );
      const text = ["Here it is:", ` ${marks} Schedule `, ...body, marks, "Done."].join(end);
      expect(blocksIn(text).map(parseBlock)).toEqual([
        Object.fromEntries(fields.map(({ key, value }) => [key, value])),
      ]);
    }),
    SEEDED,
  );
});

test("any text is read or refused with a reason", async () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom(...BLOCK_KEYS, ":", "\n"));
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        return Object.values(parseBlock(pieces.join(""))).every(Boolean);
      } catch (error) {
        return isProblem(error);
      }
    }),
    SEEDED,
  );
});

test("a message runs on over lines, and a stray line elsewhere is refused", () => {
  expect(parseBlock('MESSAGE: One\nNote: two\nSCHEDULE: "0 9 * * *"')).toEqual({
    MESSAGE: "One\nNote: two",
    SCHEDULE: "0 9 * * *",
  });
  expect(() => parseBlock("ACTION: create\nWHEN: soon")).toThrow(/WHEN: soon/);
  expect(() => parseBlock("NAME: a\nname: b")).toThrow(/twice/);
});

test.each([
  "```schedule\nACTION: list",
  "````md\n```schedule\nACTION: list\n```\n````",
  "> ```schedule\n> ACTION: list\n> ```",
])("%j holds no block", (text) => expect(blocksIn(text)).toEqual([]));

test("a long row of tildes is read in linear time", () => {
  expect(blocksIn(`${"~".repeat(500_000)}\``)).toEqual([]);
});
