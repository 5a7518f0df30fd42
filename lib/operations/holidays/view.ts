import { z } from "zod";
import type { HolidayCalendar } from "@/lib/db/rows";

export const holidaysView = z.object({ id: z.string(), name: z.string(), dates: z.array(z.string()) });

export function viewHolidays(calendar: HolidayCalendar): z.infer<typeof holidaysView> {
  return { ...calendar, dates: [...calendar.dates] };
}
