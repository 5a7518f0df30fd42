import ICAL from "ical.js";
import { DateTime, IANAZone } from "luxon";

/** A time as a calendar writes it: a reading of the clock, and the zone in which to take it. */
export interface Written {
  /** The reading, counted as if it were UTC. */
  wall: number;
  isDate: boolean;
  instantOf: (wall: number) => number;
  /** The name of a zone that could not be found, for which the reader's was taken. */
  unknownZone?: string;
  /** Given by a period. */
  durationMs?: number;
}

export interface Zones {
  /** The reader's. A whole day is a day here, whoever wrote it. */
  local: string;
  /** For times with no zone. */
  floating: string;
}

export function wallOf(time: ICAL.Time): number {
  return Date.UTC(time.year, time.month - 1, time.day, time.hour, time.minute, time.second);
}

export function timeOf(wall: number, isDate: boolean): ICAL.Time {
  const text = new Date(wall).toISOString();
  return isDate
    ? ICAL.Time.fromDateString(text.slice(0, 10))
    : ICAL.Time.fromDateTimeString(text.slice(0, 19));
}

export function instantOf(time: Written): number {
  return time.instantOf(time.wall);
}

/** Every value of a property that holds times, such as EXDATE. */
export function timesIn(event: ICAL.Component, name: string, zones: Zones): Written[] {
  return event.getAllProperties(name).flatMap((property) =>
    (property.getValues() as (ICAL.Time | ICAL.Period)[]).map((value) => {
      const time = value instanceof ICAL.Period ? value.start : value;
      const durationMs = value instanceof ICAL.Period ? value.getDuration().toSeconds() * 1000 : undefined;
      const zone = zoneOf(time, property.getFirstParameter("tzid"), zones);
      return { wall: wallOf(time), isDate: time.isDate, durationMs, ...zone };
    }),
  );
}

function zoneOf(
  time: ICAL.Time,
  tzid: string | undefined,
  zones: Zones,
): Pick<Written, "instantOf" | "unknownZone"> {
  if (time.isDate) return { instantOf: inZone(zones.local) };
  if (time.zone === ICAL.Timezone.utcTimezone) return { instantOf: (wall) => wall };
  if (!tzid) return { instantOf: inZone(zones.floating) };
  // A known name goes before the calendar's own table, which is often out of date. Some programs prefix it.
  const name = [tzid, /[A-Za-z]+\/[\w+-]+$/.exec(tzid)?.[0] ?? ""].find(isZone);
  if (name) return { instantOf: inZone(name) };
  const table = time.zone;
  if (!table.component) return { instantOf: inZone(zones.local), unknownZone: tzid };
  return { instantOf: (wall) => wall - table.utcOffset(timeOf(wall, false)) * 1000 };
}

export function isZone(name: string): boolean {
  return name !== "" && IANAZone.create(name).isValid;
}

function inZone(zone: string): (wall: number) => number {
  return (wall) =>
    DateTime.fromMillis(wall, { zone: "utc" }).setZone(zone, { keepLocalTime: true }).toMillis();
}
