import { cannotCarry, type Note } from "./foreign-job";

const UNITS = [
  ["d", 86_400],
  ["h", 3_600],
  ["m", 60],
  ["s", 1],
] as const;

export function intervalOf(milliseconds: number, field: string, notes: Note[]): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds * 1000 !== milliseconds) notes.push({ field, reason: "It is rounded to whole seconds." });
  const [unit, size] = UNITS.find(([, size]) => seconds > 0 && seconds % size === 0) ?? ["s", 1];
  return `every ${seconds / size}${unit}`;
}

/** A sixth field holds the seconds, and schedulers differ on which end it is at. */
export function cronOf(expression: string, secondsAre: "first" | "last", notes: Note[]): string {
  const fields = expression.trim().split(/\s+/);
  if (fields.length !== 6) return expression;
  const seconds = (secondsAre === "first" ? fields.shift() : fields.pop()) ?? "";
  if (!/^\d+$/.test(seconds)) {
    throw cannotCarry(
      `“${expression}” runs several times a minute, which cron cannot do here. Use an interval, such as “every 30s”.`,
    );
  }
  if (Number(seconds) !== 0)
    notes.push({ field: "schedule.expr", reason: `It runs on the minute, not ${Number(seconds)} s past.` });
  return fields.join(" ");
}

/** Slots are whole seconds. */
export function oneShotAt(instant: string): string {
  return `at ${instant.trim().replace(/(:\d\d)\.\d+/, "$1")}`;
}

export function inUtcUnlessOffset(instant: string): string {
  const text = instant.trim();
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return `${text}T00:00Z`;
  return /(z|[+-]\d\d(:?\d\d)?)$/i.test(text) ? text : `${text}Z`;
}
