import { FINISHED_STATUSES } from "@/lib/runs/definitions";

export const CALENDAR_VIEWS = ["day", "week", "month"] as const;

export type CalendarView = (typeof CALENDAR_VIEWS)[number];

/** How a run ended, or `coming` for the slots alone. */
export const CALENDAR_OUTCOMES = ["coming", ...FINISHED_STATUSES] as const;

export const CALENDAR_CAPS = {
  /** A period with more runs than this gets only the latest of each cell, a third as many in all. */
  runs: 15_000,
  /** For a day, or for trouble alone, where far fewer are usual. */
  fewRuns: 6_000,
  /** Slots are counted for this many jobs: those that run next. */
  jobs: 300,
  jobsInCell: { day: 40, week: 20, month: 4 },
  /** Some slots can only be reached a day at a time. */
  yearsAhead: 2,
} as const;
