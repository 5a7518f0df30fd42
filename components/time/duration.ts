const DAY_MS = 86_400_000;
const YEAR_MS = 365.25 * DAY_MS;

const UNITS = [
  { name: "y", ms: YEAR_MS },
  { name: "d", ms: DAY_MS },
  { name: "h", ms: 3_600_000 },
  { name: "min", ms: 60_000 },
  { name: "s", ms: 1000 },
];

/** The two largest units, leaving out one that is zero: "3 h 20 min". */
function largestUnits(ms: number): string[] {
  const first = UNITS.findIndex((unit) => ms >= unit.ms);
  let rest = ms;
  return UNITS.slice(first, first + 2).flatMap((unit) => {
    const count = Math.floor(rest / unit.ms);
    rest -= count * unit.ms;
    return count > 0 ? [`${count} ${unit.name}`] : [];
  });
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 10_000) return `${(ms / 1000).toFixed(1)} s`;
  return largestUnits(ms).join(" ");
}

export function formatRelative(instant: number, now: number): string {
  const distance = Math.abs(instant - now);
  if (distance < 1000) return "now";
  const units = largestUnits(distance);
  if (instant < now) return `${units[0]} ago`;
  // What is awaited needs more precision than what is past, but seconds matter only in the last minute.
  return `in ${distance < 3_600_000 ? units[0] : units.join(" ")}`;
}
