import { newId } from "@/lib/base/ids";
import { operation } from "../operation";
import { datesIn, holidaysInput, refuseTakenName } from "./input";
import { lockHolidays } from "./lock";
import { holidaysView, viewHolidays } from "./view";

export const createHolidays = operation("admin", {
  method: "POST",
  changes: "calendar",
  path: "/holiday-calendars",
  summary: "Add a holiday calendar, whose dates any job can skip",
  successStatus: 201,
})
  .input(holidaysInput)
  .output(holidaysView)
  .handler(async ({ context, input }) => {
    const data = { id: newId(), name: input.name, dates: await datesIn(context, input.dates) };
    refuseTakenName(await lockHolidays(context), data);
    return viewHolidays(await context.store.prisma.HolidayCalendar.create(data));
  });
