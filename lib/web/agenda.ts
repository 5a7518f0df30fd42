import { counted } from "@/lib/base/text";
import { formatInstant } from "@/lib/schedule";
import type { Calendar, CalendarEvent } from "./read/calendar";
import type { Span } from "./read/occurrences";

/** Every line has its weekday and date, since models work those out badly. */
export function describeCalendar(
  { name, events, total, faults }: Calendar,
  span: Span,
  timezone: string,
): string {
  const found =
    total > events.length ? `the first ${events.length} of ${total} events` : counted(total, "event");
  return [
    `${name || "Calendar"}, ${daysOf(span.from, span.to, timezone)}: ${found}. Times are in ${timezone}.`,
    ...events.map((event) => describeEvent(event, timezone)),
    ...faults.map((fault) => `Left out, since it cannot be read: ${fault}`),
  ].join("\n");
}

function describeEvent(event: CalendarEvent, timezone: string): string {
  const { title, location, description, unknownZone } = event;
  return [
    `- ${timeOf(event, timezone)}: ${title || "Untitled"}`,
    unknownZone && `The time is as written, in the unknown zone “${unknownZone}”.`,
    location && `Where: ${location}`,
    description,
  ]
    .filter(Boolean)
    .join("\n  ");
}

function timeOf({ start, end, allDay }: CalendarEvent, timezone: string): string {
  if (allDay) return `${daysOf(start, end, timezone)}, all day`;
  const [from, to] = [formatInstant(start, timezone), formatInstant(end, timezone)];
  if (start === end) return from;
  return dayOf(start, timezone) === dayOf(end, timezone)
    ? `${from}–${to.split(", ")[1]}`
    : `${from} to ${to}`;
}

function daysOf(from: number, to: number, timezone: string): string {
  return [...new Set([dayOf(from, timezone), dayOf(to - 1, timezone)])].join(" to ");
}

function dayOf(instant: number, timezone: string): string {
  return formatInstant(instant, timezone).replace(/, .*/, "");
}
