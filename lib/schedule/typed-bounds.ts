import { parseDateList } from "./date-list";
import { parseMoment } from "./typed-moment";

/** Left out: unchanged. Null or blank: none. */
export interface TypedBounds {
  startsAt?: string | Date | null;
  endsAt?: string | Date | null;
  skipDates?: string | readonly string[] | null;
}

interface ReadBounds {
  startsAt?: Date | null;
  endsAt?: Date | null;
  skipDates?: string[];
}

/** The bounds that people type, in their stored form. Local dates are read in `timezone`. */
export function readBounds(typed: TypedBounds, timezone: string, now: number): ReadBounds {
  const read: ReadBounds = {};
  for (const field of ["startsAt", "endsAt"] as const) {
    const given = typed[field];
    if (given === undefined) continue;
    const text = given instanceof Date ? given.toISOString() : given?.trim();
    read[field] = text ? new Date(parseMoment(field, text, timezone, now)) : null;
  }
  if (typed.skipDates !== undefined) {
    read.skipDates = parseDateList(typed.skipDates ?? [], { field: "skipDates", timezone, now });
  }
  return read;
}
