import { localDateAt } from "@/lib/schedule";

/** Such as 2027-06-14. Usage goes by the days and months of the instance's zone. */
export function dayOf(instant: number, zone: string): string {
  return localDateAt(zone, instant);
}

/** Such as 2027-06. */
export function monthOf(instant: number, zone: string): string {
  return dayOf(instant, zone).slice(0, 7);
}

export function daysOf(month: string): string[] {
  const days = Array.from({ length: 31 }, (_, index) => `${month}-${String(index + 1).padStart(2, "0")}`);
  return days.filter((day) => new Date(day).toISOString().startsWith(day));
}
