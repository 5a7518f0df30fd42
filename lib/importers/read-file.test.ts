import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/base/problem";
import { readForeignFile } from "./read-file";
import { shellWord } from "./shell";

const sample = (name: string) => readFileSync(`e2e/samples/${name}`, "utf8");
const SAMPLES = ["elowen.json", "openclaw.json", "hermes.json", "crontab.txt"];

function read(content: string) {
  const { format, jobs } = readForeignFile(content);
  const readings = jobs.map(({ id, name, ...job }) => {
    try {
      return { id, name, fields: job.read().fields };
    } catch (error) {
      if (!isProblem(error)) throw error;
      return { id, name, refused: error.message };
    }
  });
  return { format, readings };
}

const output = (check: unknown) => execFileSync("sh", ["-c", check as string], { encoding: "utf8" });

test.each(SAMPLES)("%s is detected, and reads the same as people save it", (name) => {
  const clean = sample(name);
  expect(read(clean).format).toBe(name.split(".")[0]);
  const forms = [
    `\uFEFF${clean}`,
    clean.replaceAll("\n", "\r\n"),
    clean.replace(/^(?=.)/gm, "\t").replace(/$/gm, " "),
    clean.trimEnd(),
    clean.replaceAll('"id"', '"colour": "red", "id"'),
  ];
  for (const form of forms) expect(read(form)).toEqual(read(clean));
});

test("a crontab's comments, zone, variables and percent signs mean what they do to cron", () => {
  const { readings } = read(sample("crontab.txt"));
  expect(readings).toMatchObject([
    { name: "uptime", fields: { schedule: "0 3 * * sun", timezone: undefined, check: "uptime" } },
    { name: "Greeting", fields: { schedule: "*/20 9-17 * * 1-5", timezone: "Asia/Tokyo" } },
    { name: "date +%F", refused: expect.stringMatching(/bare %/) },
    { refused: expect.stringMatching(/@reboot/) },
    { name: "Line 11", refused: expect.stringMatching(/neither a variable/) },
  ]);
  expect(output(readings[1]?.fields?.check)).toBe("good day, 100%\n");
  expect(
    output(read("SHELL=/bin/bash\nHOME=/usr\n@daily echo {a,b} '$x' $PWD").readings[0]?.fields?.check),
  ).toBe("a b $x /usr\n");
});

test("a line that is there twice is two jobs, and one added above renames neither", () => {
  const ids = (text: string) => read(text).readings.map(({ id }) => id);
  const twice = ids("@daily a\n@daily a");
  expect(new Set(twice).size).toBe(2);
  expect(ids("@hourly b\n@daily  a\n@daily\ta").slice(1)).toEqual(twice);
});

test("any argument reaches its command as it is", async () => {
  const words = await fc.sample(
    fc.string({ unit: "binary" }).filter((word) => !word.includes("\0")),
    { seed: 1, numRuns: 200 },
  );
  const hard = [...words, "", "'", "$(date)", "a=b", "~", "*", "a\nb"];
  expect(
    output(`printf '%s\\0' ${hard.map(shellWord).join(" ")}`)
      .split("\0")
      .slice(0, -1),
  ).toEqual(hard);
});

test.each([
  ["", /empty/],
  ["Dear all,\nsee you at 9.", /none that Belfry imports/],
  ["name,schedule\na,daily", /none that Belfry imports/],
  ['{"name": "belfry"}', /none that Belfry imports/],
  ["[1, 2]", /none that Belfry imports/],
  ['{"jobs": []}', /lists no jobs/],
  ['{"jobs": [\n{"a": 1,}]}', /not valid JSON at line 2/],
  ["jobs:\n  - name: a", /cron apply/],
])("%j is refused with its cause", (content, message) =>
  expect(() => readForeignFile(content)).toThrow(message),
);

test("a damaged file is read or refused, and never crashes a reader", async () => {
  const damage = fc.tuple(
    fc.constantFrom(...SAMPLES.map(sample)),
    fc.nat(),
    fc.nat(30),
    fc.oneof(fc.string(), fc.json()),
  );
  await fc.assert(
    fc.property(damage, ([text, at, cut, put]) => {
      const values = [...text.matchAll(/(?<=: )("[^"]*"|\d+|true|null)/g)];
      const value = values[at % values.length];
      const [from, length] = value && cut % 2 ? [value.index, value[0].length] : [at % text.length, cut];
      try {
        read(text.slice(0, from) + put + text.slice(from + length));
      } catch (error) {
        expect(isProblem(error), String(error)).toBe(true);
      }
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test("a crontab whose variables or lines would multiply the work is refused", () => {
  const entry = "@daily true\n";
  expect(() => readForeignFile("A=1\n".repeat(1_001) + entry)).toThrow(/at most 1,000 variables/);
  expect(() => readForeignFile(`A=${"a".repeat(20_000)}\n${entry}`)).toThrow(/20,000 characters/);
  expect(() => readForeignFile(entry + "a\n".repeat(60_000))).toThrow(/at most 50,000 jobs/);
});

test.each(["openclaw.json", "hermes.json"])("%s reads the same with its numbers in quotes", (name) => {
  const quoted = JSON.stringify(JSON.parse(sample(name)), (_, value) =>
    typeof value === "number" ? String(value) : value,
  );
  expect(read(quoted)).toEqual(read(sample(name)));
});

test("a file that is small in bytes and huge once parsed is refused with the limit", () => {
  const after = (rest: string) => () => readForeignFile(`[{"schedule":"hourly","prompt":"a"},${rest}]`);
  expect(after(`${"{},".repeat(1_000_000)}0`)).toThrow(/at most 2,000,000 values/);
  expect(after(`{${'"a":{"b":0},'.repeat(10_000)}"a":0}`)).toThrow(/at most 10,000 keys/);
  expect(after(`${"0,".repeat(50_000)}0`)).toThrow(/at most 50,000 jobs/);
  expect(after(`{"schedule":${"[".repeat(100_000)}${"]".repeat(100_000)}}`)).toThrow(/at most 100 levels/);
  expect(
    after(JSON.stringify({ prompt: `\\"${"[,".repeat(200)}\\`, name: "[".repeat(200) }))().jobs,
  ).toHaveLength(2);
  expect(() => readForeignFile(`@daily true${"\n".repeat(500_001)}`)).toThrow(/at most 500,000 lines/);
  expect(() => readForeignFile(`@daily ${"a".repeat(20_001)}`).jobs[0]?.read()).toThrow(/20,000 characters/);
});

test.each([
  [" Isolated ", "fresh", 0],
  ["session:notes", "continue", 0],
  ["isolate", "fresh", 1],
])("OpenClaw's sessionTarget “%s” is %s, with %i notes", (sessionTarget, mode, notes) => {
  const job = {
    schedule: { kind: "every", everyMs: 60_000 },
    payload: { kind: "systemEvent", text: "Go" },
    sessionTarget,
  };
  const reading = readForeignFile(JSON.stringify([job])).jobs[0]!.read();
  expect([reading.fields.mode, reading.notes.length]).toEqual([mode, notes]);
});
