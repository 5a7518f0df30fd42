import { z } from "zod";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";
import { holidaysView } from "./view";

export const listHolidays = operation("account", {
  method: "GET",
  path: "/holiday-calendars",
  summary: "List the shared holiday calendars",
})
  .input(z.object(pageInput))
  .output(pageOf(holidaysView))
  .handler(async ({ context: { store }, input }) =>
    toPage(await store.prisma.holidayCalendar.findMany(newestFirst({}, input)), input.limit),
  );
