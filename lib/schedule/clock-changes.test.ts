import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resolveTiming, settleDue, slotAfter, type Timing } from "./index";
import { DAY, HOUR, MINUTE } from "./units";

interface Reading {
  instant: number;
  weekday: string;
  hour: number;
  minute: number;
  isRepeat: boolean;
}

/** What a clock shows at each minute of four days, straight from Intl and with none of our arithmetic. */
function readClock(timeZone: string, start: number): Reading[] {
  const format = new Intl.DateTimeFormat("en-GB", {
    timeZone,
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  const seen = new Set<string>();
  return Array.from({ length: 4 * 24 * 60 }, (_, index) => {
    const instant = start + index * MINUTE;
    const shown = format.format(instant);
    const [weekday = "", hour, minute] = shown.split(/\W+/);
    const isRepeat = seen.has(shown);
    seen.add(shown);
    return { instant, weekday, hour: Number(hour), minute: Number(minute), isRepeat };
  });
}

function slotsBetween(timing: Timing, from: number, until: number): number[] {
  const slots: number[] = [];
  for (let slot = slotAfter(timing, from); slot !== null && slot <= until; slot = slotAfter(timing, slot)) {
    slots.push(slot);
  }
  return slots;
}

const ALL_HOURS = Array.from({ length: 24 }, (_, hour) => hour);
const ALL_DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const nightHour = fc.constantFrom<number>(22, 23, 0, 1, 2, 3, 4);
const cronParts = fc.record({
  minutes: fc.uniqueArray(fc.constantFrom<number>(0, 1, 15, 29, 30, 44, 45, 59), { minLength: 1 }),
  hours: fc.oneof(fc.constant(ALL_HOURS), fc.uniqueArray(nightHour, { minLength: 1 })),
  weekdays: fc.oneof(fc.constant(ALL_DAYS), fc.subarray(ALL_DAYS, { minLength: 1 })),
});
const activeHours = fc.tuple(nightHour, nightHour);
const startMinute = fc.integer({ min: 0, max: 3 * 24 * 60 });
const runs = { seed: 2027, numRuns: 60 };

function isWithin([first, last]: [number, number], hour: number): boolean {
  return (hour - first + 24) % 24 <= (last - first + 24) % 24;
}

describe.each([
  ["Australia/Lord_Howe", "2027-04-03"],
  ["Australia/Lord_Howe", "2027-10-02"],
  ["America/Santiago", "2027-04-04"],
  ["America/Santiago", "2027-09-05"],
  ["America/Havana", "2027-03-14"],
  ["America/Havana", "2027-11-07"],
  ["Pacific/Chatham", "2027-04-03"],
  ["Pacific/Chatham", "2027-09-25"],
  ["Antarctica/Troll", "2027-03-28"],
  ["Antarctica/Troll", "2027-10-31"],
  ["Pacific/Apia", "2011-12-30"],
])("%s around %s agrees with a minute-by-minute search", (timezone, date) => {
  const start = Date.parse(date) - 2 * DAY + 6 * HOUR;
  const readings = readClock(timezone, start);
  const end = start + (readings.length - 1) * MINUTE;

  it("covers a clock change", () => {
    const shown = (each?: Reading): string => `${each?.weekday} ${each?.hour}:${each?.minute}`;
    const daily = [0, 1, 2, 3].map((day) => readings[day * 24 * 60]);
    const firstDay = ALL_DAYS.indexOf(daily[0]?.weekday ?? "");
    const steady = daily.map((_, day) =>
      shown(daily[0]).replace(/^\w+/, ALL_DAYS[(firstDay + day) % 7] ?? ""),
    );
    expect(daily.map(shown)).not.toEqual(steady);
  });

  it("on the slots of a cron, and on their count", async () => {
    const property = fc.property(
      cronParts,
      fc.option(activeHours, { freq: 2 }),
      startMinute,
      (cron, active, skip) => {
        fc.pre(!active || cron.hours.some((hour) => isWithin(active, hour)));
        const from = start + skip * MINUTE;
        const schedule = `${cron.minutes.join()} ${cron.hours.join()} * * ${cron.weekdays.join()}`;
        const timing = resolveTiming({ schedule, timezone, hours: active?.join("-"), setAt: from });
        const expected = readings
          .filter(({ instant, minute }) => instant > from && cron.minutes.includes(minute))
          .filter(({ hour, weekday }) => cron.hours.includes(hour) && cron.weekdays.includes(weekday))
          .filter(({ hour }) => !active || isWithin(active, hour))
          .filter(({ isRepeat }) => !isRepeat || cron.hours.length === 24)
          .map(({ instant }) => instant);

        expect(slotsBetween(timing, from, end)).toEqual(expected);
        const { run, missed } = settleDue(timing, expected[0] ?? Infinity, end, { catchUpHours: 24 });
        expect((run ? 1 : 0) + (missed?.count ?? 0)).toBe(expected.length);
      },
    );
    await fc.assert(property, runs);
  });

  it("on the slots of an interval with active hours", async () => {
    const property = fc.property(
      fc.integer({ min: 5, max: 1500 }),
      activeHours,
      startMinute,
      (every, active, skip) => {
        const from = start + skip * MINUTE;
        const timing = resolveTiming({
          schedule: `every ${every}m`,
          timezone,
          hours: active.join("-"),
          setAt: from,
        });
        const expected: number[] = [];
        for (const { instant, hour } of readings) {
          if (instant >= (expected.at(-1) ?? from) + every * MINUTE && isWithin(active, hour))
            expected.push(instant);
        }
        expect(slotsBetween(timing, from, end)).toEqual(expected);
      },
    );
    await fc.assert(property, runs);
  });
});
