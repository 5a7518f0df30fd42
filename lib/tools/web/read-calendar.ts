import { DateTime } from "luxon";
import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { parseZone } from "@/lib/schedule";
import { describeCalendar } from "@/lib/web/agenda";
import { fetchContent } from "@/lib/web/download";
import { read } from "@/lib/web/reader";
import { count, defineTool } from "../define";
import { ON_NEW_HOST } from "../exceptions";
import { address, webCall, zoneOf } from "./web-call";

const DAYS_AHEAD = new Map(Object.entries({ yesterday: -1, today: 0, tomorrow: 1 }));

export const readCalendar = defineTool(
  {
    name: "ReadCalendar",
    description:
      "Lists the events of an ICS calendar on some days, in the person's time zone, with repeating events expanded.",
    purpose: "Read a calendar",
    except: ON_NEW_HOST,
  },
  {
    url: address.describe("An https:// or webcal:// address, or {{NAME}} for one that is kept as a secret."),
    from: z
      .string()
      .trim()
      .toLowerCase()
      .optional()
      .describe('The first day: "today" (the default), "tomorrow" or like 2027-06-14.'),
    days: count(1, 366).optional().describe("How many days; 7 unless given."),
    timezone: z.string().max(100).optional().describe("An IANA zone, only if not the person's own."),
  },
  ({ url, from = "today", days = 7, timezone: named }, context) => {
    const chosen = named && parseZone(named);
    if (!firstDay(from, "UTC").isValid)
      throw invalid("from", 'Write the day like 2027-06-14, or as "today".');
    return webCall("Read the calendar", { url }, context, async (request, connection) => {
      const timezone = chosen || (await zoneOf(context));
      const first = firstDay(from, timezone);
      const span = { from: first.toMillis(), to: first.plus({ days }).startOf("day").toMillis() };
      const fetched = await fetchContent(request, connection);
      const calendar = await read("calendar", { fetched, span, timezone }, connection);
      return { text: describeCalendar(calendar, span, timezone) };
    });
  },
);

function firstDay(from: string, zone: string): DateTime {
  const days = DAYS_AHEAD.get(from);
  const day =
    days === undefined
      ? DateTime.fromISO(from.toUpperCase(), { zone })
      : DateTime.now().setZone(zone).plus({ days });
  return day.startOf("day");
}
