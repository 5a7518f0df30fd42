import { notFound } from "@/lib/base/problem";
import { byId } from "../fields";
import { operation } from "../operation";
import { holidaysView, viewHolidays } from "./view";

export const getHolidays = operation("account", {
  method: "GET",
  path: "/holiday-calendars/{id}",
  summary: "Show a holiday calendar",
})
  .input(byId)
  .output(holidaysView)
  .handler(async ({ context: { store }, input }) => {
    const calendar = await store.prisma.HolidayCalendar.first({ id: input.id });
    if (!calendar) throw notFound("holiday calendar");
    return viewHolidays(calendar);
  });
