import { activeUntil, isActiveAt, parseHours } from "./active-hours";
import type { Timing } from "./timing";
import { dateOfDay } from "./typed-date";
import { dayOf, SECOND } from "./units";
import { clockOf } from "./zone-clock";

/** What narrows and shifts a schedule. Each is judged on a slot's time before its jitter, so jitter drops none. */
export interface Bounds {
  /** Both ends are included. */
  readonly startsAt: number | null;
  readonly endsAt: number | null;
  /** Local dates, as `2027-12-24`. The two lists stay apart, so that no job copies a shared one. */
  readonly skipDates: readonly string[];
  readonly holidays: readonly string[];
  /** Every slot is this much later. */
  readonly shiftMs: number;
  readonly catchUp: boolean;
}

/** Bounds as a job holds them. An instant is a Date in a row, and text in JSON. */
export interface StoredBounds {
  /** The job's. One that has yet to be saved has no shift. */
  id?: string;
  startsAt?: Date | string | null;
  endsAt?: Date | string | null;
  skipDates?: readonly string[];
  jitterSeconds?: number | null;
  catchUp?: boolean;
}

const WHOLE_DAY = parseHours("0-23");

/** Null if there are none, which keeps most jobs on the shortest path. */
export function boundsOf(job: StoredBounds, holidays: readonly string[] = []): Bounds | null {
  const { id, startsAt, endsAt, skipDates = [], jitterSeconds = null, catchUp = true } = job;
  if (!startsAt && !endsAt && !jitterSeconds && catchUp && skipDates.length + holidays.length === 0)
    return null;
  return {
    startsAt: startsAt ? new Date(startsAt).getTime() : null,
    endsAt: endsAt ? new Date(endsAt).getTime() : null,
    shiftMs: id ? shiftOf(id, jitterSeconds) : 0,
    skipDates,
    holidays,
    catchUp,
  };
}

/** The end of a job's id is random, so it spreads jobs evenly, and gives each the same shift every time. */
export function shiftOf(jobId: string, jitterSeconds: number | null): number {
  return jitterSeconds ? (parseInt(jobId.slice(-8), 16) % (jitterSeconds + 1)) * SECOND : 0;
}

export function skipsDates({ skipDates, holidays }: Bounds): boolean {
  return skipDates.length > 0 || holidays.length > 0;
}

export function localDateAt(timezone: string, instant: number): string {
  return dateOfDay(dayOf(clockOf(timezone).wallAt(instant)));
}

export function isSkippedAt(bounds: Bounds, timezone: string, instant: number): boolean {
  if (!skipsDates(bounds)) return false;
  const date = localDateAt(timezone, instant);
  return bounds.skipDates.includes(date) || bounds.holidays.includes(date);
}

/** The last instant that is sure to have the same local date: just before midnight, or a clock change. */
export function dayEndAfter(timezone: string, instant: number): number {
  return activeUntil(WHOLE_DAY, clockOf(timezone), instant) - 1;
}

/** What keeps a job from starting at an instant that is no slot of its own, as "before the job's start". */
export function exclusionAt({ bounds, hours, timezone }: Timing, instant: number): string | null {
  if (!isActiveAt(hours, clockOf(timezone), instant)) return "outside the job's active hours";
  if (!bounds) return null;
  if (instant < (bounds.startsAt ?? -Infinity)) return "before the job's start";
  if (instant > (bounds.endsAt ?? Infinity)) return "after the job's end";
  return isSkippedAt(bounds, timezone, instant) ? "on a date that the job skips" : null;
}
