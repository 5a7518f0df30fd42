import type ICAL from "ical.js";
import { messageOf } from "@/lib/base/problem";
import { excerpt } from "@/lib/base/text";
import type { Fetched } from "../download";
import { parseCalendars } from "./calendar-parse";
import { isZone } from "./calendar-time";
import { htmlToLine, oneLine } from "./html-text";
import { occurrencesOf, type Occurrence, type Span } from "./occurrences";

const MOST_EVENTS = 200;
const MOST_FAULTS = 5;
const TEXT_CHARS = 300;

export interface CalendarEvent extends Omit<Occurrence, "event"> {
  title: string;
  location: string;
  description: string;
}

export interface Calendar {
  name: string;
  /** The earliest of them, in order. */
  events: CalendarEvent[];
  total: number;
  /** Events that could not be read, and so may be missing. */
  faults: string[];
}

/** The events that touch a span of time, with those that repeat expanded. */
export function readCalendar({
  fetched,
  span,
  timezone,
}: {
  fetched: Fetched;
  span: Span;
  timezone: string;
}): Calendar {
  const { calendars, faults } = parseCalendars(fetched);
  const occurrences = calendars.flatMap(({ calendar, events }) => {
    const named = lineOf(calendar, "x-wr-timezone");
    const zones = { local: timezone, floating: isZone(named) ? named : timezone };
    const byUid = Map.groupBy(events, (event) => lineOf(event, "uid") || event);
    return [...byUid.values()].flatMap((series) => {
      try {
        return occurrencesOf(series, span, zones);
      } catch (error) {
        faults.push(`“${series.map((event) => lineOf(event, "summary"))[0]}”: ${messageOf(error)}`);
        return [];
      }
    });
  });
  const events = occurrences
    .sort((a, b) => a.start - b.start || Number(b.allDay) - Number(a.allDay) || a.end - b.end)
    .slice(0, MOST_EVENTS)
    .map(({ event, ...times }) => ({
      ...times,
      title: lineOf(event, "summary"),
      location: lineOf(event, "location"),
      description: lineOf(event, "description"),
    }));
  const name = calendars.map(({ calendar }) => lineOf(calendar, "x-wr-calname")).find(Boolean) ?? "";
  return {
    name,
    events,
    total: occurrences.length,
    faults: faults.slice(0, MOST_FAULTS).map((fault) => excerpt(fault, TEXT_CHARS)),
  };
}

function lineOf(component: ICAL.Component, name: string): string {
  const text = String(component.getFirstPropertyValue(name) ?? "");
  // Google Calendar writes descriptions in HTML.
  return excerpt(/<\/\w+>|<br\b/i.test(text) ? htmlToLine(text) : oneLine(text), TEXT_CHARS);
}
