import { describe, expect, it } from "vitest";
import { boundsOf, formatInstant, previewSchedule, type Preview, type PreviewInput } from "./index";

const from = Date.parse("2027-01-02T08:30Z");

function preview(schedule: string, rest: Partial<PreviewInput> = {}): Preview {
  return previewSchedule({ schedule, timezone: "Europe/Berlin", from, count: 5, ...rest });
}

describe("descriptions", () => {
  it.each([
    ["every 60s", "Every 60 seconds"],
    ["every 1h", "Every hour"],
    ["hourly", "Every hour"],
    ["hourly :05", "Every hour at :05"],
    ["daily 19:30", "Every day at 19:30"],
    ["weekdays 09:00", "Every weekday at 09:00"],
    ["0 9 * * 1-5", "Every weekday at 09:00"],
    ["weekly sun,thu 08:00", "Every Thursday and Sunday at 08:00"],
    ["monthly 12 09:00", "On the 12th of every month at 09:00"],
    ["monthly last 17:00", "On the last day of every month at 17:00"],
    ["0 9,17 * 6-8 *", "Every day in June to August at 09:00 and 17:00"],
    ["0 9 * * mon#2", "On the second Monday of every month at 09:00"],
    ["0 9 13 * fri", "On the 13th of every month or on any Friday, at 09:00"],
    ["0 9 1-7 * */7", "On the 1st to 7th of every month, if it is a Sunday, at 09:00"],
    ["0 9 1-31 * mon", "Every day at 09:00"],
    ["*/15 9-17 * * 1-5", "Every 15 minutes, between 09:00 and 17:59, every weekday"],
    ["*/25 * * * *", "At 0, 25, and 50 minutes past the hour"],
    ["in 3h", "Once, on Sat 2 Jan 2027, 12:30"],
  ])("of %s", (schedule, description) => {
    expect(preview(schedule).description).toBe(description);
  });

  it("include the active hours", () => {
    expect(preview("every 15m", { hours: "22-5" }).description).toBe(
      "Every 15 minutes, between 22:00 and 05:59",
    );
  });
});

describe("warnings", () => {
  it.each([
    ["daily 02:30", ["forward over Sun 28 Mar 2027, 02:30", "Sun 31 Oct 2027, 02:30 comes twice"]],
    ["monthly 31 09:00", ["no 31st in February, April, June, September and November"]],
    ["monthly 29 09:00", ["outside leap years"]],
    ["0 9 13 * fri", ["either"]],
    ["*/7 * * * *", ['"every 7m"']],
    ["every 1d", ["24 hours"]],
    ["at 09:28", ["at once"]],
    ["weekdays 02:30", []],
    ["daily 03:00", []],
    ["hourly", []],
    ["monthly last 09:00", []],
    ["every 15m", []],
  ])("for %s", (schedule, phrases) => {
    expect(preview(schedule).warnings).toEqual(
      phrases.map((phrase): unknown => expect.stringContaining(phrase)),
    );
  });

  it("say nothing of a slot that the hours exclude anyway", () => {
    expect(preview("30 2,9 * * *", { hours: "5-21" }).warnings).toEqual([]);
  });
});

describe("previewSchedule", () => {
  it("gives as many slots as asked for, and one for a one-shot", () => {
    expect(preview("hourly", { count: 100 }).next).toHaveLength(100);
    expect(preview("at 09:28").next).toEqual([from]);
  });

  it("does not follow an interval through centuries of active hours", () => {
    const bounds = boundsOf({ startsAt: new Date(from), skipDates: ["2030-01-04", "2999-01-04"] });
    expect(preview("every 5m", { hours: "9-17", bounds }).warnings).toEqual([
      expect.stringMatching(/^It skips [^,]*4 Jan 2030\.$/),
    ]);
    const far = { bounds, from: Date.parse("2999-01-01") };
    expect(() => preview("every 5m", { ...far, hours: "9-17" })).toThrow(/at most 50 years after its start/);
    expect(preview("every 5m", far).next).toHaveLength(5);
  });

  it.each([{ count: 101 }, { count: NaN }, { from: NaN }, { from: 8e15 }])("refuses %o", (rest) => {
    expect(() => preview("hourly", rest)).toThrow(expect.objectContaining({ field: Object.keys(rest)[0] }));
  });
});

it("formats an instant in its zone", () => {
  expect(formatInstant(from, "Europe/Berlin")).toBe("Sat 2 Jan 2027, 09:30");
  expect(formatInstant(from, "Pacific/Marquesas")).toBe("Fri 1 Jan 2027, 23:00");
});
