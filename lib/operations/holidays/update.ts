import { notFound } from "@/lib/base/problem";
import { replanForHolidays } from "@/lib/scheduler/replan-holidays";
import { id } from "../fields";
import { operation } from "../operation";
import { datesIn, holidaysInput, refuseTakenName } from "./input";
import { lockHolidays } from "./lock";
import { holidaysView } from "./view";

export const updateHolidays = operation("admin", {
  method: "PATCH",
  changes: "calendar",
  path: "/holiday-calendars/{id}",
  summary: "Change a holiday calendar; the jobs that use it are replanned",
})
  .input(holidaysInput.partial().extend({ id }))
  .output(holidaysView)
  .handler(async ({ context, input }) => {
    const { prisma, sql } = context.store;
    const dates = input.dates === undefined ? undefined : await datesIn(context, input.dates);
    const before = await lockHolidays(context);
    const stored = before.holidays.get(input.id);
    if (!stored) throw notFound("holiday calendar");
    const data = { id: stored.id, name: input.name ?? stored.name, dates: dates ?? stored.dates };
    refuseTakenName(before, data);
    await prisma.HolidayCalendar.where({ id: data.id }).updateAll(data).firstOrThrow();
    if (data.dates.join() !== stored.dates.join()) {
      await replanForHolidays(sql, data.id, before, await context.configuration.current(sql));
    }
    return data;
  });
