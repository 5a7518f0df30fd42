import { notFound, Problem } from "@/lib/base/problem";
import { counted } from "@/lib/base/text";
import { countOf } from "@/lib/db/store";
import { byId } from "../fields";
import { operation } from "../operation";
import { lockHolidays } from "./lock";

export const removeHolidays = operation("admin", {
  method: "DELETE",
  changes: "calendar",
  path: "/holiday-calendars/{id}",
  summary: "Remove a holiday calendar that no job uses",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context, input: { id } }) => {
    const { prisma } = context.store;
    if (!(await lockHolidays(context)).holidays.has(id)) throw notFound("holiday calendar");
    const users = await countOf(prisma.Job.where({ holidayCalendarId: id }));
    if (users > 0) {
      throw new Problem(
        "conflict",
        `It is used by ${counted(users, "job")}, which would then run on its dates. If that is what you want, empty its dates instead.`,
      );
    }
    await prisma.HolidayCalendar.where({ id }).deleteAll().firstOrThrow();
  });
