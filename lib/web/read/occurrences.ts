import ICAL from "ical.js";
import { DAY } from "@/lib/schedule/units";
import { instantOf, timesIn, type Written, type Zones } from "./calendar-time";
import { repeatsOf } from "./recurrence";

export interface Span {
  from: number;
  to: number;
}

export interface Occurrence {
  /** The event, or the exception that stands in for this occurrence of it. */
  event: ICAL.Component;
  start: number;
  end: number;
  allDay: boolean;
  unknownZone?: string;
}

interface Timing {
  event: ICAL.Component;
  start: Written;
  endOf: (start: Written) => number;
  lengthMs: number;
}

/** The occurrences of the events that share a UID: one that repeats, and the exceptions to it. */
export function occurrencesOf(series: ICAL.Component[], span: Span, zones: Zones): Occurrence[] {
  const exceptions = series.flatMap((event) =>
    timesIn(event, "recurrence-id", zones).map((replaces) => ({ ...timingOf(event, zones), replaces })),
  );
  const onwards = exceptions
    .filter(
      ({ event }) => event.getFirstProperty("recurrence-id")?.getFirstParameter("range") === "THISANDFUTURE",
    )
    .map((exception) => ({ ...exception, since: instantOf(exception.replaces) }))
    .sort((a, b) => a.since - b.since);
  const furthestMove = Math.max(0, ...onwards.map(({ start, since }) => Math.abs(instantOf(start) - since)));

  const regular = series
    .filter((event) => !event.hasProperty("recurrence-id"))
    .flatMap((event) => {
      const timing = timingOf(event, zones);
      // Clock readings are within a day of their instants.
      const margin = DAY + furthestMove;
      const starts = startsOf(timing, zones, {
        from: span.from - timing.lengthMs - margin,
        to: span.to + margin,
      });
      const isLeftOut = amongst([
        ...timesIn(event, "exdate", zones),
        ...exceptions.map(({ replaces }) => replaces),
      ]);
      return starts.flatMap((start) => {
        if (isLeftOut(start)) return [];
        const changed = onwards.findLast(({ since }) => since <= instantOf(start));
        if (!changed) return occurrenceAt(start, timing);
        const moved = instantOf(changed.start) - changed.since;
        return occurrenceAt({ ...start, wall: start.wall + moved }, changed);
      });
    });

  const nearby = exceptions.filter(({ start, lengthMs }) =>
    isNear(start, span.from - lengthMs - DAY, span.to + DAY),
  );
  return [...regular, ...nearby.map((exception) => occurrenceAt(exception.start, exception))].filter(
    ({ event, start, end }) =>
      start < span.to &&
      (end > span.from || start >= span.from) &&
      !/^cancelled$/i.test(String(event.getFirstPropertyValue("status"))),
  );
}

function isNear({ wall }: Written, from: number, to: number): boolean {
  return wall >= from && wall <= to;
}

function timingOf(event: ICAL.Component, zones: Zones): Timing {
  const [start] = [...timesIn(event, "dtstart", zones), ...timesIn(event, "recurrence-id", zones)];
  if (!start) throw new Error("it has no start");
  const [end] = timesIn(event, "dtend", zones);
  const duration = event.getFirstPropertyValue("duration");
  const givenMs = end
    ? end.wall - start.wall
    : duration instanceof ICAL.Duration
      ? duration.toSeconds() * 1000
      : 0;
  const lengthMs = Math.max(givenMs, start.isDate ? DAY : 0);
  const endOf = (at: Written): number => {
    if (at.durationMs !== undefined) return instantOf(at) + at.durationMs;
    // Days follow the calendar, and hours the stopwatch. The end may be written in another zone.
    if (start.isDate || (!end && lengthMs % DAY === 0)) return at.instantOf(at.wall + lengthMs);
    return instantOf(at) + (end ? Math.max(0, instantOf(end) - instantOf(start)) : lengthMs);
  };
  return { event, start, endOf, lengthMs };
}

function startsOf({ event, start }: Timing, zones: Zones, { from, to }: Span): Written[] {
  const repeats = event
    .getAllProperties("rrule")
    .flatMap((rule) => repeatsOf(rule.getFirstValue() as ICAL.Recur, start, from, to))
    .map((wall) => ({ ...start, wall }));
  const starts = [start, ...repeats, ...timesIn(event, "rdate", zones)].filter((time) =>
    isNear(time, from, to),
  );
  return [...new Map(starts.map((time) => [instantOf(time), time])).values()];
}

/** Programs mix dates and times here. Where either side is a date, the day decides. */
function amongst(times: Written[]): (start: Written) => boolean {
  const dayOf = ({ wall }: Written): number => Math.floor(wall / DAY);
  return (start) =>
    times.some((time) =>
      time.isDate || start.isDate
        ? dayOf(time) === dayOf(start)
        : Math.abs(time.wall - start.wall) < 2 * DAY && instantOf(time) === instantOf(start),
    );
}

function occurrenceAt(start: Written, { event, endOf }: Timing): Occurrence {
  return {
    event,
    start: instantOf(start),
    end: endOf(start),
    allDay: start.isDate,
    unknownZone: start.unknownZone,
  };
}
