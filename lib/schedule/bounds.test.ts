import * as fc from "fast-check";
import { DateTime } from "luxon";
import { expect, it } from "vitest";
import {
  boundsOf,
  comingSlots,
  firstSlot,
  previewSchedule,
  resolveTiming,
  settleDue,
  shiftOf,
  slotAfter,
  slotsBetween,
  type Timing,
} from "./index";
import { DAY, HOUR } from "./units";

const options = { seed: 2027, numRuns: 150 };
const SPAN = 12 * DAY;

/** Each span holds a clock change in some of these zones, one of them at midnight. */
const cases = fc
  .record({
    schedule: fc.oneof(
      fc.integer({ min: 60, max: 3000 }).map((minutes) => `every ${minutes}m`),
      fc.constantFrom("hourly", "daily 23:50", "weekdays 00:00", "50 0-3,23 * * *"),
    ),
    timezone: fc.constantFrom("UTC", "America/Santiago", "America/Havana", "Australia/Lord_Howe"),
    hours: fc.constantFrom(null, "22-3"),
    setAt: fc.constantFrom(Date.UTC(2027, 2, 29, 7, 11), Date.UTC(2027, 8, 1), Date.UTC(2027, 10, 2)),
    start: fc.option(fc.integer({ min: -3 * DAY, max: 3 * DAY }), { freq: 2 }),
    end: fc.option(fc.integer({ min: 4 * DAY, max: SPAN }), { freq: 2 }),
    skipped: fc.uniqueArray(fc.nat(10), { maxLength: 6 }),
    id: fc.uuid(),
    jitterSeconds: fc.option(fc.integer({ min: 1, max: 3500 }), { freq: 2 }),
  })
  .map(({ start, end, skipped, id, jitterSeconds, ...input }) => {
    const at = (later: number | null) => (later === null ? null : new Date(input.setAt + later));
    const dates = skipped.map((days) => new Date(input.setAt + days * DAY).toISOString().slice(0, 10));
    const job = { id, jitterSeconds, startsAt: at(start), endsAt: at(end), skipDates: dates.slice(2) };
    const timing = resolveTiming({ ...input, bounds: boundsOf(job, dates.slice(0, 2)) });
    return { input, job, dates, timing };
  });

function walk(timing: Timing, first: number | null, until: number): number[] {
  const slots: number[] = [];
  for (let slot = first; slot !== null && slot <= until; slot = slotAfter(timing, slot)) slots.push(slot);
  return slots;
}

it("gives exactly the plain schedule's slots that the bounds let through, all shifted alike", async () => {
  const property = fc.property(cases, ({ input, job, dates, timing }) => {
    const plain = resolveTiming(input);
    const { setAt, timezone } = input;
    const start = job.startsAt?.getTime();
    const everyMs = Number(/\d+(?=m)/.exec(input.schedule)) * 60_000;
    const first = firstSlot(plain, start !== undefined && everyMs ? start - everyMs : setAt);
    const shift = shiftOf(job.id, job.jitterSeconds);
    const expected = walk(plain, first, setAt + SPAN)
      .filter((slot) => slot > setAt && slot >= (start ?? 0) && slot <= Number(job.endsAt ?? Infinity))
      .filter((slot) => !dates.includes(DateTime.fromMillis(slot, { zone: timezone }).toISODate()!))
      .map((slot) => slot + shift);
    expect(shift).toBeLessThanOrEqual((job.jitterSeconds ?? 0) * 1000);
    expect(walk(timing, firstSlot(timing, setAt), setAt + SPAN + shift)).toEqual(expected);
  });
  await fc.assert(property, options);
});

it("accounts for each of them after downtime", async () => {
  const property = fc.property(cases, fc.nat(SPAN), ({ input, timing }, down) => {
    const first = firstSlot(timing, input.setAt);
    fc.pre(first !== null);
    const due = walk(timing, first, first + down);
    const { run, missed, next } = settleDue(timing, first, first + down, { catchUpHours: 24 });
    expect(next).toBe(slotAfter(timing, due.at(-1)!));
    if (run) expect(run.slot).toBe(due.pop());
    expect(missed).toEqual(due.length > 0 ? { count: due.length, first, last: due.at(-1) } : null);
  });
  await fc.assert(property, options);
});

it("counts for the calendar what it lists for the preview", async () => {
  const runsLeft = fc.option(fc.nat(60), { freq: 2 });
  const property = fc.property(cases, runsLeft, fc.boolean(), ({ input, timing }, runsLeft, skipsNext) => {
    const course = { timing, next: firstSlot(timing, input.setAt), runsLeft, skipsNext };
    const edges = Array.from({ length: 12 }, (_, index) => input.setAt + DAY + index * 19 * HOUR);
    const slots = comingSlots(course, 300);
    const expected = edges.slice(1).map((to, index) => {
      const inside = slots.filter((slot) => slot >= edges[index]! && slot < to);
      return inside.length > 0 ? { count: inside.length, first: inside[0] } : null;
    });
    expect(slotsBetween(course, edges)).toEqual(expected);
  });
  await fc.assert(property, options);
});

const from = Date.parse("2027-12-22T12:00:00Z");
const nine = Date.parse("2027-12-23T09:00:00Z");

it.each([
  ["with no catch-up", { catchUp: false }, nine + 61_000],
  ["past its end", { endsAt: new Date(nine + HOUR) }, nine + 2 * HOUR],
  ["on a date that it skips", { skipDates: ["2027-12-24"] }, nine + 20 * HOUR],
])("never runs late %s", (_, bounds, now) => {
  const settle = (given: object) =>
    settleDue(
      resolveTiming({ schedule: "0 9 * * *", timezone: "UTC", setAt: from, bounds: boundsOf(given) }),
      nine,
      now,
      { catchUpHours: 24 },
    );
  expect(settle({}).run).toEqual({ slot: nine, late: true });
  expect(settle(bounds)).toMatchObject({ run: null, missed: { count: 1 } });
});

it("says in the preview which dates lose a slot, and that the job ends", () => {
  const bounds = boundsOf({ endsAt: "2027-12-28T23:00:00Z", skipDates: ["2027-12-25"] }, ["2027-12-24"]);
  expect(
    previewSchedule({ schedule: "weekdays 09:00", timezone: "UTC", from, count: 5, bounds }),
  ).toMatchObject({
    next: [nine, nine + 4 * DAY, nine + 5 * DAY],
    warnings: ["It skips Fri 24 Dec 2027.", "The job ends after these slots."],
  });
});
