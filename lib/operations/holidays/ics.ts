import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { NOBODY } from "@/lib/policy/actor";
import { localDateAt } from "@/lib/schedule";
import { isWebFailure } from "@/lib/web/failure";
import type { Calendar } from "@/lib/web/read/calendar";
import { read } from "@/lib/web/reader";
import { atMost } from "../fields";
import { operation } from "../operation";

const YEARS = 5;
// Less than a transaction may stand idle.
const LONGEST_MS = 8_000;

export const readHolidays = operation("admin", {
  method: "POST",
  changes: "nothing",
  path: "/holiday-calendars/read",
  summary: "The whole-day events of an ICS file, as lines of dates to look over and save",
})
  .input(z.strictObject({ dates: atMost("A calendar file", LIMITS.bodyBytes) }))
  .output(z.object({ name: z.string(), dates: z.string() }))
  .handler(({ input }) => holidaysIn(input.dates, Date.now()));

/** The whole-day events of this year and the next few, with those that repeat expanded. */
export async function holidaysIn(ics: string, now: number): Promise<{ name: string; dates: string }> {
  const signal = AbortSignal.timeout(LONGEST_MS);
  const lines = new Set<string>();
  let name = "";
  // A year at a time, since one reading gives only so many events.
  for (let ahead = 0; ahead < YEARS; ahead++) {
    const calendar = await readYear(ics, new Date(now).getUTCFullYear() + ahead, signal);
    name = calendar.name;
    for (const { start, end, title } of calendar.events.filter(({ allDay }) => allDay)) {
      const dates = new Set([start, end - 1].map((instant) => localDateAt("UTC", instant)));
      lines.add([...dates].join(" to ") + (title && ` # ${title}`));
    }
  }
  if (lines.size > 0) return { name, dates: [...lines].join("\n") };
  throw invalid("dates", `This calendar has no whole-day event in this year or the next ${YEARS - 1}.`);
}

async function readYear(ics: string, year: number, signal: AbortSignal): Promise<Calendar> {
  const fetched = { url: "", contentType: "text/calendar; charset=utf-8", bytes: Buffer.from(ics) };
  const span = { from: Date.UTC(year, 0, 1), to: Date.UTC(year + 1, 0, 1) };
  const calendar = await read(
    "calendar",
    { fetched, span, timezone: "UTC" },
    { ownerId: NOBODY, signal },
  ).catch((error: unknown) => {
    if (signal.aborted)
      throw invalid("dates", `Reading this calendar takes more than ${LONGEST_MS / 1000} s.`);
    throw isWebFailure(error) ? invalid("dates", error.message) : error;
  });
  if (calendar.faults[0]) throw invalid("dates", `An event cannot be read: ${calendar.faults[0]}`);
  if (calendar.total > calendar.events.length) {
    throw invalid(
      "dates",
      `It has more than ${calendar.events.length} events in ${year}. Export only the holidays.`,
    );
  }
  return calendar;
}
