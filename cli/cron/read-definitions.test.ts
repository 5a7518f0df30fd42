import { expect, test } from "vitest";
import { definitionsIn } from "./read-definitions";

test("a wrong or overlong file is refused before it is parsed, and a bare star is explained", () => {
  expect(() => definitionsIn("[: not YAML")).toThrow(/needs a list of jobs/);
  expect(() => definitionsIn(`jobs:${"\n  - [: not YAML".repeat(50_001)}`)).toThrow(/at most 50,000 jobs/);
  expect(() => definitionsIn("jobs:\n  - schedule: */5")).toThrow(/starts with \* or @/);
  expect(definitionsIn(`jobs:\n- prompt: |${"\n    - a point".repeat(50_001)}`)).toHaveLength(1);
  expect(definitionsIn('{"jobs": [{}]}')).toEqual([{}]);
});

test("a file as people paste it is read, or its unseen fault is named", () => {
  const clean = "jobs:\n  - name: One\n    schedule: hourly\n";
  expect(definitionsIn(clean.replaceAll("\n", "\r"))).toEqual(definitionsIn(clean));
  expect(() => definitionsIn(clean.replace("name: ", "name:\u00a0"))).toThrow(/no-break spaces/);
  expect(() => definitionsIn(clean.replaceAll("  ", "\t"))).toThrow(/not tabs/);
  expect(() => definitionsIn(`\`\`\`yaml\n${clean}\`\`\``)).toThrow(/Leave out the lines/);
});
