import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("each test that docs/guarantees.md names is there", () => {
  const page = readFileSync("docs/guarantees.md", "utf8");
  const named = [...page.matchAll(/`((?:lib|e2e|worker)\/\S+\.(?:ts|jsonl))`(?:: “(.+?)”)?/g)];
  const missing = named.filter(([, file, words = ""]) => !readFileSync(file!, "utf8").includes(words));
  expect(named.length).toBeGreaterThan(30);
  expect(missing.map(([mention]) => mention)).toEqual([]);
});
