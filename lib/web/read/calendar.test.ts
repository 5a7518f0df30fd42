import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { describeCalendar } from "../agenda";
import { readCalendar } from "./calendar";

const event = (...lines: string[]) => ["BEGIN:VEVENT", "UID:1", "SUMMARY:It", ...lines, "END:VEVENT"];
const calendar = (...parts: string[][]) => ["BEGIN:VCALENDAR", ...parts.flat(), "END:VCALENDAR"].join("\r\n");

/** The lines after the heading, without the year. */
function agenda(
  source: string | Buffer,
  from: string,
  days: number,
  timezone = "Europe/Berlin",
  contentType = "",
) {
  const first = DateTime.fromISO(from, { zone: timezone });
  const span = { from: first.toMillis(), to: first.plus({ days }).toMillis() };
  const read = readCalendar({
    fetched: { url: "", contentType, bytes: Buffer.from(source) },
    span,
    timezone,
  });
  return describeCalendar(read, span, timezone)
    .replace(/ 20\d\d|^- /gm, "")
    .split("\n")
    .slice(1);
}

const WINDOWS_ZONE = [
  ...["BEGIN:VTIMEZONE", "TZID:Eastern Standard Time"],
  ...["BEGIN:STANDARD", "DTSTART:16010101T020000", "TZOFFSETFROM:-0400", "TZOFFSETTO:-0500"],
  ...["RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11", "END:STANDARD"],
  ...["BEGIN:DAYLIGHT", "DTSTART:16010101T020000", "TZOFFSETFROM:-0500", "TZOFFSETTO:-0400"],
  ...["RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3", "END:DAYLIGHT", "END:VTIMEZONE"],
];

test.each([
  ["America/New_York", []],
  ["/mozilla.org/20050126_1/America/New_York", []],
  ['"Eastern Standard Time"', WINDOWS_ZONE],
])("a weekly meeting in %s keeps its own clock while the two zones change apart", (zone, table) => {
  const meeting = event(`DTSTART;TZID=${zone}:20100104T090000`, "DURATION:PT30M", "RRULE:FREQ=WEEKLY");
  expect(agenda(calendar(table, meeting), "2027-03-08", 22)).toEqual([
    "Mon 8 Mar, 15:00–15:30: It",
    "Mon 15 Mar, 14:00–14:30: It",
    "Mon 22 Mar, 14:00–14:30: It",
    "Mon 29 Mar, 15:00–15:30: It",
  ]);
});

test("exceptions leave out, move, cancel and add occurrences, in whatever zone they are written", () => {
  const source = calendar(
    event(
      "DTSTART;TZID=Europe/Berlin:20270101T100000",
      "RRULE:FREQ=DAILY",
      "EXDATE:20270104T090000Z,20270105T090000Z",
      "EXDATE;VALUE=DATE:20270106",
      "RDATE;VALUE=PERIOD:20270104T170000Z/PT2H",
    ),
    event("RECURRENCE-ID;TZID=Europe/Berlin:20270107T100000", "DTSTART:20270301T090000Z"),
    event("RECURRENCE-ID:20270108T090000Z", "DTSTART:20270108T090000Z", "STATUS:CANCELLED"),
    event("RECURRENCE-ID:20270601T080000Z", "DTSTART:20270105T120000Z", "LOCATION:Moved here"),
    event("RECURRENCE-ID;RANGE=THISANDFUTURE:20270110T090000Z", "DTSTART:20270110T110000Z"),
  );
  expect(agenda(source, "2027-01-04", 8)).toEqual([
    "Mon 4 Jan, 18:00–20:00: It",
    "Tue 5 Jan, 13:00: It",
    "  Where: Moved here",
    "Sat 9 Jan, 10:00: It",
    "Sun 10 Jan, 12:00: It",
    "Mon 11 Jan, 12:00: It",
  ]);
});

test.each<[string, string, string, number, string[]]>([
  ["20270104T090000", "FREQ=DAILY;COUNT=2", "2027-01-05", 5, ["5 Jan"]],
  ["20270104T090000", "FREQ=DAILY;UNTIL=20270105T080000Z", "2027-01-04", 5, ["4 Jan", "5 Jan"]],
  ["20270104T090000", "FREQ=DAILY;UNTIL=20270105T075959Z", "2027-01-04", 5, ["4 Jan"]],
  ["20270104T090000", "FREQ=DAILY;UNTIL=20270105;", "2027-01-04", 5, ["4 Jan", "5 Jan"]],
  ["20200107T090000", "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;WKST=MO", "2027-01-04", 21, ["12 Jan", "17 Jan"]],
  ["20200131T090000", "FREQ=MONTHLY", "2027-01-01", 120, ["31 Jan", "31 Mar"]],
  [
    "20200131T090000",
    "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1",
    "2027-01-01",
    59,
    ["29 Jan", "26 Feb"],
  ],
  ["20200114T090000", "FREQ=MONTHLY;BYDAY=2TU", "2027-01-01", 31, ["12 Jan"]],
  ["20200229T090000", "FREQ=YEARLY", "2027-01-01", 500, ["29 Feb"]],
])("from %s, %s", (start, rule, from, days, expected) => {
  const lines = agenda(calendar(event(`DTSTART;TZID=Europe/Berlin:${start}`, `RRULE:${rule}`)), from, days);
  expect(lines.map((line) => /\d+ \w+/.exec(line)?.[0] ?? line)).toEqual(expected);
});

test.each(["Pacific/Auckland", "America/Los_Angeles"])("a whole day is that day in %s", (zone) => {
  const birthday = calendar(event("DTSTART:19800105", "RRULE:FREQ=YEARLY"));
  expect(agenda(birthday, "2027-01-05", 1, zone)).toEqual(["Tue 5 Jan, all day: It"]);
  expect([...agenda(birthday, "2027-01-04", 1, zone), ...agenda(birthday, "2027-01-06", 1, zone)]).toEqual(
    [],
  );
  const trip = calendar(event("DTSTART;VALUE=DATE:20261220", "DTEND;VALUE=DATE:20270107"));
  expect(agenda(trip, "2027-01-05", 1, zone)).toEqual(["Sun 20 Dec to Wed 6 Jan, all day: It"]);
});

test("an end in another zone, a time with no zone, and a zone that nobody knows", () => {
  const day = (...parts: string[][]) => agenda(calendar(...parts), "2027-01-05", 1);
  expect(
    day(event("DTSTART;TZID=Asia/Tokyo:20270105T230000", "DTEND;TZID=America/Los_Angeles:20270105T160000")),
  ).toEqual(["Tue 5 Jan, 15:00 to Wed 6 Jan, 01:00: It"]);
  expect(day(event("DTSTART:20270105T090000"))).toEqual(["Tue 5 Jan, 09:00: It"]);
  expect(day(["X-WR-TIMEZONE:Europe/London"], event("DTSTART:20270105T090000"))).toEqual([
    "Tue 5 Jan, 10:00: It",
  ]);
  expect(day(event("DTSTART;TZID=Office:20270105T090000"))[1]).toMatch(/unknown zone “Office”/);
});

test("an event that cannot be read or expanded is named, and the others are listed", () => {
  const other = (uid: number, ...lines: string[]) => [
    "BEGIN:VEVENT",
    `UID:${uid}`,
    `SUMMARY:Bad ${uid}`,
    ...lines,
    "END:VEVENT",
  ];
  const source = calendar(
    other(2, "DTSTART:20270105T090000Z", "DESCRIPTION:A line", "that was not folded"),
    other(3, "DTSTART:20200101T090000Z", "RRULE:FREQ=SECONDLY"),
    other(4, "DTSTART:20200101T090000Z", "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"),
    event("DTSTART:20270105T090000Z"),
  );
  expect(agenda(source, "2027-01-05", 1)).toEqual([
    "Tue 5 Jan, 10:00: It",
    ...[2, 3, 4].map((uid) => expect.stringMatching(new RegExp(`^Left out.*“Bad ${uid}”`))),
  ]);
});

test("line endings, trailing spaces, encodings and a fold inside a character change nothing", () => {
  const source = calendar(event("DTSTART:20270105T090000Z", "RRULE:FREQ=WEEKLY;BYDAY=TU", "LOCATION:Büro"));
  const forms = [
    source.replaceAll("\r\n", "\r"),
    `\uFEFF\n${source.replaceAll("\r\n", " \n\n")}`,
    Buffer.from(`\uFEFF${source}`, "utf16le"),
    Buffer.from(source.replace("ü", "\xC3\r\n \xBC"), "latin1"),
  ];
  const clean = ["Tue 5 Jan, 10:00: It", "  Where: Büro"];
  for (const form of forms) expect(agenda(form, "2027-01-05", 1)).toEqual(clean);
  const declared = "text/calendar; charset=iso-8859-1";
  expect(agenda(Buffer.from(source, "latin1"), "2027-01-05", 1, undefined, declared)).toEqual(clean);
  expect(() => agenda(source.slice(0, -20), "2027-01-05", 1)).toThrow(/breaks off/);
  expect(() => agenda("<html>Sign in", "2027-01-05", 1)).toThrow(/not an ICS calendar/);
});
