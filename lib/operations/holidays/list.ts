import { z } from "zod";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";
import { holidaysView, viewHolidays } from "./view";

export const listHolidays = operation("account", {
  method: "GET",
  path: "/holiday-calendars",
  summary: "List the shared holiday calendars",
})
  .input(z.object(pageInput))
  .output(pageOf(holidaysView))
  .handler(async ({ context: { store }, input }) => {
    const calendars = await newestFirst(store.prisma.HolidayCalendar, input);
    return toPage(calendars.map(viewHolidays), input.limit);
  });
