import { monthName, weekdayName } from "./calendar-names";
import { formatTimeOfDay } from "./time-of-day";
import { clockOf } from "./zone-clock";
import { parseZone } from "./zone-name";

/** As "Sat 2 Jan 2027, 09:30". Spelled out here, since Intl's wording differs between server and browser. */
export function formatInstant(instant: number, timezone: string): string {
  const clock = clockOf(parseZone(timezone));
  return formatWall(clock.wallAt(instant));
}

/** `2027-01-02` as "Sat 2 Jan 2027". */
export function formatDate(date: string): string {
  return formatWall(Date.parse(`${date}T00:00:00Z`)).replace(", 00:00", "");
}

export function formatWall(wall: number): string {
  const date = new Date(wall);
  const weekday = weekdayName(date.getUTCDay()).slice(0, 3);
  const month = monthName(date.getUTCMonth() + 1).slice(0, 3);
  const time = formatTimeOfDay({ hour: date.getUTCHours(), minute: date.getUTCMinutes() });
  return `${weekday} ${date.getUTCDate()} ${month} ${date.getUTCFullYear()}, ${time}`;
}
