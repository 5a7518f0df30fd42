import * as fc from "fast-check";
import { expect, it } from "vitest";
import { isProblem } from "@/lib/base/problem";
import {
  firstSlot,
  parseDateList,
  parseHours,
  parseSchedule,
  previewSchedule,
  readBounds,
  resolveTiming,
  settleDue,
  shortestGapMs,
  slotAfter,
} from "./index";
import { DAY, HOUR } from "./units";

const seed = 2027;
const zone = fc.constantFrom(
  "UTC",
  "Australia/Lord_Howe",
  "America/Santiago",
  "America/Havana",
  "Pacific/Chatham",
);
/** Shortly before those zones change their clocks, so that downtime often crosses a change. */
const savedAt = fc
  .tuple(
    fc.constantFrom(Date.UTC(2027, 2, 10), Date.UTC(2027, 8, 1), Date.UTC(2027, 9, 20)),
    fc.nat(25 * DAY),
  )
  .map(([start, later]) => start + later);
const recurring = fc.oneof(
  fc.integer({ min: 600, max: 200_000 }).map((seconds) => `every ${seconds}s`),
  fc.constantFrom("hourly", "daily 02:15", "weekdays 02:00", "weekly sun 02:50", "monthly last 02:30"),
  fc.constantFrom("*/20 * * * *", "10,50 0-3,23 * * *", "0 2 4 * sun", "45 */2 */2 * *", "30 2 * * sun#1"),
);
/** Always includes 02:00, which every schedule above can reach. */
const hours = fc.option(
  fc.tuple(fc.constantFrom(9, 22, 0, 1, 2), fc.constantFrom(2, 3, 7)).map((ends) => ends.join("-")),
  { freq: 2 },
);

it("settles downtime as a walk over every slot would", async () => {
  const downtime = fc.integer({ min: 0, max: 20 * 24 }).map((count) => count * HOUR);
  const property = fc.property(
    recurring,
    zone,
    hours,
    savedAt,
    downtime,
    fc.nat(HOUR),
    (schedule, timezone, hours, setAt, down, more) => {
      const timing = resolveTiming({ schedule, timezone, hours, setAt });
      const first = firstSlot(timing, setAt) ?? NaN;
      const now = first + down + more;
      const due: number[] = [];
      let slot: number | null = first;
      for (; slot !== null && slot <= now; slot = slotAfter(timing, slot)) due.push(slot);

      const { run, missed, next } = settleDue(timing, first, now, { catchUpHours: 24 });
      if (run) expect(run.slot).toBe(due.pop());
      expect(missed).toEqual(due.length > 0 ? { count: due.length, first, last: due.at(-1) } : null);
      expect(next).toBe(slot);
    },
  );
  await fc.assert(property, { seed, numRuns: 1000 });
});

it("finds the shortest gap that the slots themselves show", async () => {
  const property = fc.property(recurring, hours, savedAt, (schedule, hours, from) => {
    const { next } = previewSchedule({ schedule, timezone: "UTC", hours, from, count: 100 });
    const gaps = next.slice(1).map((slot, index) => slot - (next[index] ?? NaN));
    const timing = resolveTiming({ schedule, timezone: "UTC", hours, setAt: from });
    expect(shortestGapMs(timing, from)).toBe(Math.min(...gaps));
  });
  await fc.assert(property, { seed, numRuns: 300 });
});

const WORDS =
  "every in at daily weekly monthly hourly last mon fri-sun noon 0 1 31 9:30 7pm 5s 2h 1e9 99999999999d @daily * , -";
const cronItem = fc.constantFrom(
  ..."* * * ? 1 2 7 12 29 31 1-5 */7 4/6 L LW 31W 5L 0#5 1#L feb sun 7-0 */0".split(" "),
);
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.array(fc.constantFrom(...WORDS.split(" ")), { maxLength: 4 }).map((words) => words.join(" ")),
  fc
    .array(fc.array(cronItem, { minLength: 1, maxLength: 2 }), { minLength: 3, maxLength: 3 })
    .map((fields) => `30 2 ${fields.join(" ")}`),
  fc.date({ noInvalidDate: true }).map((date) => `at ${date.toISOString()}`),
);

it("answers any text with a Problem, or a schedule whose clean form reads the same", async () => {
  const from = Date.UTC(2027, 0, 2);
  const property = fc.property(anyText, zone, (text, timezone) => {
    let next: number[];
    try {
      ({ next } = previewSchedule({ schedule: text, timezone, from, count: 2 }));
    } catch (error) {
      expect(isProblem(error) ? error.field : error).toBe("schedule");
      return;
    }
    expect(next[0]).toBeGreaterThanOrEqual(from);
    expect(parseSchedule(parseSchedule(text).text)).toEqual(parseSchedule(text));
  });
  await fc.assert(property, { seed, numRuns: 5000 });
});

it.each<[string, (text: string) => unknown]>([
  ["hours", parseHours],
  [
    "skipDates",
    (text) => parseDateList(text, { field: "skipDates", timezone: "UTC", now: Date.UTC(2027, 0, 2) }),
  ],
  ["endsAt", (endsAt) => readBounds({ endsAt }, "Europe/Berlin", Date.UTC(2027, 0, 2))],
])("reads any text as %s, or refuses it at that field", async (field, read) => {
  const piece = fc.oneof(
    fc.constantFrom(
      ..."2027-12-24|2999-12-31|5|24|00|09:00|Dec|today|to|pm|T|Z| |-|–|+|:|.|,|/|#|\n".split("|"),
    ),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    try {
      read(pieces.join(""));
    } catch (error) {
      expect(isProblem(error) ? error.field : error).toBe(field);
    }
  });
  await fc.assert(property, { seed, numRuns: 1000 });
});
