import { invalid, isProblem } from "@/lib/base/problem";
import { parseSchedule, type DurationUnit, type Schedule } from "@/lib/schedule";

export const MODES = [
  "Interval",
  "Hourly",
  "Daily",
  "Weekdays",
  "Weekly",
  "Monthly",
  "Once",
  "Trigger",
  "Advanced",
] as const;

export const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/** What is typed in every mode, so that trying another mode loses nothing. */
export interface Parts {
  mode: (typeof MODES)[number];
  count: string;
  unit: DurationUnit;
  minute: string;
  time: string;
  weekdays: string[];
  day: string;
  once: "delay" | "date";
  date: string;
  text: string;
}

const DEFAULTS: Parts = {
  mode: "Advanced",
  count: "15",
  unit: "m",
  minute: "0",
  time: "09:00",
  weekdays: ["Mon"],
  day: "1",
  once: "delay",
  date: "",
  text: "",
};

/** Throws a Problem while a part is missing. */
export function composeSchedule(parts: Parts): string {
  const time = (): string => filled(parts.time, "Choose a time of day.");
  const duration = (): string => filled(parts.count, "Enter a number.") + parts.unit;
  switch (parts.mode) {
    case "Interval":
      return `every ${duration()}`;
    case "Hourly":
      return `hourly :${filled(parts.minute, "Enter a minute, from 0 to 59.").padStart(2, "0")}`;
    case "Daily":
      return `daily ${time()}`;
    case "Weekdays":
      return `weekdays ${time()}`;
    case "Weekly":
      return `weekly ${filled(parts.weekdays.join(",").toLowerCase(), "Choose at least one day.")} ${time()}`;
    case "Monthly":
      return `monthly ${parts.day} ${time()}`;
    case "Once":
      return parts.once === "delay" ? `in ${duration()}` : `at ${parts.date && `${parts.date}T`}${time()}`;
    case "Trigger":
      return "";
    case "Advanced":
      return parts.text;
  }
}

/** Advanced opens on the text of what was being built. */
export function withMode(parts: Parts, mode: Parts["mode"]): Parts {
  return { ...parts, mode, text: unlessRefused(() => composeSchedule(parts)) ?? parts.text };
}

function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!isProblem(error)) throw error;
  }
}

function filled(part: string, advice: string): string {
  if (!part.trim()) throw invalid("schedule", advice);
  return part.trim();
}

/** Opens a schedule in the plainest mode that can hold all of it. */
export function partsOf(text: string | null): Parts {
  if (text === null) return { ...DEFAULTS, mode: "Trigger" };
  return { ...DEFAULTS, text, ...unlessRefused(() => readParts(parseSchedule(text))) };
}

function readParts(schedule: Schedule): Partial<Parts> {
  if (schedule.form === "cron") return {};
  if (schedule.form === "interval" || schedule.kind === "delay") {
    const mode = schedule.form === "interval" ? "Interval" : "Once";
    return { mode, count: String(schedule.count), unit: schedule.unit };
  }
  if (schedule.kind === "hourly") return { mode: "Hourly", minute: String(schedule.minute) };

  const time = [schedule.hour, schedule.minute].map((part) => String(part).padStart(2, "0")).join(":");
  switch (schedule.kind) {
    case "daily":
      return { mode: "Daily", time };
    case "weekdays":
      return { mode: "Weekdays", time };
    case "weekly":
      return {
        mode: "Weekly",
        time,
        weekdays: WEEKDAYS.filter((_, at) => schedule.weekdays.includes((at + 1) % 7)),
      };
    case "monthly":
      return { mode: "Monthly", time, day: String(schedule.day) };
    case "time":
      return { mode: "Once", once: "date", time };
    case "date":
      if (schedule.second > 0 || schedule.offsetMinutes !== null) return {};
      return { mode: "Once", once: "date", date: schedule.date, time };
  }
}
