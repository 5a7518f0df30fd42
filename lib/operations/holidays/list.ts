import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import { byId } from "../fields";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";

export const holidaysView = z.object({ id: z.string(), name: z.string(), dates: z.array(z.string()) });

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

export const getHolidays = operation("account", {
  method: "GET",
  path: "/holiday-calendars/{id}",
  summary: "Show a holiday calendar",
})
  .input(byId)
  .output(holidaysView)
  .handler(async ({ context: { store }, input }) => {
    const calendar = await store.prisma.holidayCalendar.findUnique({ where: input });
    if (!calendar) throw notFound("holiday calendar");
    return calendar;
  });
