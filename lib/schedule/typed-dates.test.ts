import * as fc from "fast-check";
import { expect, it } from "vitest";
import { formatDateList, formatMoment, parseDateList, readBounds } from "./index";
import { dateOfDay } from "./typed-date";
import { DAY, MINUTE } from "./units";

const now = Date.parse("2027-06-10T22:30:00Z");
const dates = (typed: string | string[]) =>
  parseDateList(typed, { field: "dates", timezone: "Europe/Berlin", now });
const moment = (field: "startsAt" | "endsAt", typed: string, zone = "Europe/Berlin") =>
  readBounds({ [field]: typed }, zone, now)[field]?.toISOString();

it.each([
  "2027-12-24",
  " 2027/12/24\u00a0",
  "2027‑12‑24",
  "24.12.2027",
  "24/12/2027",
  "12/24/2027",
  "24 Dec 2027",
  "24th of December",
  "Friday, December 24, 2027",
  "Fri 24 DEC",
  "Dec. 24",
  "- 2027-12-24 Christmas Eve",
  "2027-12-24\tChristmas Eve, office closed",
  "2027-12-24 - Christmas Eve",
  "\ufeff# Closed\r\n2027-12-24 # day 1 of 2\r\n\r\n",
])("reads %j as 24 December", (typed) => {
  expect(dates(typed)).toEqual(["2027-12-24"]);
});

it.each([
  ["30 Dec to 1 Jan", ["2027-12-30", "2027-12-31", "2028-01-01"]],
  ["2027-12-24–2027-12-25", ["2027-12-24", "2027-12-25"]],
  ["2027-12-25..2027-12-26; 2027-12-25", ["2027-12-25", "2027-12-26"]],
  ["25 Dec (Christmas), 1 May and 29 Feb", ["2027-12-25", "2028-02-29", "2028-05-01"]],
  ["Dec 24, Friday, Dec 31", ["2027-12-24", "2027-12-31"]],
  ["Dec 24, 2027-12-31", ["2027-12-24", "2027-12-31"]],
  ["24-26 Dec", ["2027-12-24", "2027-12-25", "2027-12-26"]],
  ["Dec 24–26, 2028", ["2028-12-24", "2028-12-25", "2028-12-26"]],
  ["24 Dec to 25 Dec 2029", ["2029-12-24", "2029-12-25"]],
  // It is already the 11th in Berlin.
  ["tomorrow, today", ["2027-06-11", "2027-06-12"]],
])("reads the list %j", (typed, expected) => {
  expect(dates(typed)).toEqual(expected);
});

it.each([
  ["03/04/2027", /day or its month first/],
  ["2027-02-29", /no date/],
  ["Christmas", /not a date/],
  ["2027-12-24, 2027-12", /not a date/],
  ["2027-12-24 to 2027-12-20", /backwards/],
  ["2027-01-01 to 2999-01-01", /at most 1,000/],
  ["1970-01-01", /2000 to 2999/],
])("refuses %j", (typed, cause) => {
  expect(() => dates(typed)).toThrow(cause);
});

it.each([
  ["startsAt", "14 June", "2027-06-13T22:00:00.000Z"],
  ["endsAt", "14 June", "2027-06-14T21:59:59.999Z"],
  ["startsAt", "2027-06-14 09:00", "2027-06-14T07:00:00.000Z"],
  ["startsAt", "June 14, 2027 at 7:30 p.m.", "2027-06-14T17:30:00.000Z"],
  ["startsAt", "14 June 9:00", "2027-06-14T07:00:00.000Z"],
  ["endsAt", "tomorrow noon", "2027-06-12T10:00:00.000Z"],
  ["endsAt", "2027-06-14T09:00:30", "2027-06-14T07:00:30.000Z"],
  ["endsAt", "2027-06-14T09:00:00.250Z", "2027-06-14T09:00:00.250Z"],
  ["endsAt", "2027-06-14 09:00 -05:00", "2027-06-14T14:00:00.000Z"],
  // The clocks go forward over it.
  ["startsAt", "2028-03-26 02:30", "2028-03-26T01:00:00.000Z"],
] as const)("reads %s %j", (field, typed, expected) => {
  expect(moment(field, typed)).toBe(expected);
});

it("gives a day with no midnight its start, and names the field of a bad time", () => {
  expect(moment("startsAt", "2027-09-05", "America/Santiago")).toBe("2027-09-05T04:00:00.000Z");
  expect(() => moment("endsAt", "14 June 25:00")).toThrow(expect.objectContaining({ field: "endsAt" }));
});

it("reads back whatever it writes", async () => {
  const days = fc.uniqueArray(fc.integer({ min: 20_800, max: 20_830 }));
  const instants = fc.oneof(
    fc.nat(400 * 48).map((halves) => now + halves * 30 * MINUTE),
    fc.nat(400 * DAY).map((later) => now + later),
  );
  const zones = fc.constantFrom("UTC", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe");
  const property = fc.property(days, instants, zones, (days, instant, zone) => {
    const clean = days.map(dateOfDay).sort();
    expect(dates(formatDateList(clean))).toEqual(clean);
    for (const field of ["startsAt", "endsAt"] as const) {
      expect(moment(field, formatMoment(field, instant, zone), zone)).toBe(new Date(instant).toISOString());
    }
  });
  await fc.assert(property, { seed: 2027, numRuns: 300 });
});
