import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/base/problem";
import { BUILT_IN_SKILLS } from "./built-in";
import { readSkillFile } from "./skill-file";

const CLEAN =
  "---\nname: weekly-report\ndescription: >\n  Sums up\n  the week.\nlicense: MIT\n---\n\n# Steps\n\n---\n\nBe brief.\n";

test.each([
  `\ufeff${CLEAN}`,
  CLEAN.replaceAll("\n", "\r\n"),
  CLEAN.replaceAll("\n", "\r"),
  `\n\n${CLEAN}\n\n`,
  CLEAN.trim(),
])("%j reads as the clean file does", (saved) =>
  expect(readSkillFile(saved)).toEqual({
    name: "weekly-report",
    description: "Sums up the week.",
    content: CLEAN,
  }),
);

test.each([
  ["# Steps", /starts with/],
  ["---\n---\nGo", /name:/],
  ["---\nname: Weekly Report\ndescription: x\n---\nGo", /lower-case/],
  ["---\nname: a\n---\nGo", /description:/],
  ["---\nname: a\ndescription: Use when: asked\n---\nGo", /line 3/],
  ["---\nname: a\ndescription: b\n---\n", /instructions/],
])("%j is refused with its cause", (text, cause) => expect(() => readSkillFile(text)).toThrow(cause));

test("no-break spaces in the front matter are spaces", () => {
  expect(readSkillFile(CLEAN.replaceAll(" ", "\u00a0")).description).toBe("Sums up the week.");
});

test("the built-in skill is a valid file", () => {
  for (const skill of BUILT_IN_SKILLS) expect(skill).toMatchObject(readSkillFile(skill.content));
});

test("front matter that would be slow to read is refused", () => {
  const keys = Array.from({ length: 9_000 }, (_, index) => `k${index}: x\n`).join("");
  expect(() => readSkillFile(CLEAN.replace("license", `${keys}license`))).toThrow(/10,000/);
});

test("a damaged file is read or refused, and never crashes the reader", async () => {
  const put = fc.constantFrom(
    "[",
    "{",
    "&a ",
    "*a",
    "!!",
    "? ",
    ": ",
    "- ",
    "|",
    '"',
    "%",
    "\n",
    "\t",
    "---",
    "",
  );
  const property = fc.property(fc.array(fc.tuple(fc.nat(70), put), { maxLength: 4 }), (edits) => {
    try {
      readSkillFile(
        edits.reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at + 1), CLEAN),
      );
    } catch (error) {
      expect(isProblem(error), String(error)).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
