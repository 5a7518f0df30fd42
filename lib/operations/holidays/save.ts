import { z } from "zod";
import { newId } from "@/lib/base/ids";
import { LIMITS } from "@/lib/base/limits";
import { notFound, Problem } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { parseDateList } from "@/lib/schedule";
import { replanForHolidays } from "@/lib/scheduler/replan-holidays";
import { lockSettings } from "@/lib/settings/settings.sql";
import { atMost, id, name } from "../fields";
import { dateList } from "../jobs/timing-fields";
import { operation, type OperationContext } from "../operation";
import { holidaysIn } from "./ics";
import { holidaysView } from "./list";

const holidaysInput = z.strictObject({
  name,
  dates: dateList
    .or(atMost("A calendar file", LIMITS.bodyBytes))
    .describe("Dates and ranges, in a list or as text, or the text of an ICS file."),
});

async function datesIn(
  { store, configuration }: OperationContext,
  typed: string | string[],
): Promise<string[]> {
  const { timezone } = (await configuration.current(store.sql)).settings;
  const now = Date.now();
  const isIcs = typeof typed === "string" && /^\s*BEGIN:VCALENDAR/i.test(typed);
  return parseDateList(isIcs ? (await holidaysIn(typed, now)).dates : typed, {
    field: "dates",
    timezone,
    now,
  });
}

/** Jobs are saved against these calendars, so none is saved while one changes. */
export async function lockHolidays({ store, configuration }: OperationContext): Promise<Configuration> {
  await lockSettings(store.sql, "alone");
  return configuration.current(store.sql);
}

function refuseTakenName({ holidays }: Configuration, { id, name }: { id: string; name: string }): void {
  const isTaken = [...holidays.values()].some(
    (other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase(),
  );
  if (isTaken) throw new Problem("conflict", `There is a holiday calendar “${name}” already.`, "name");
}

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
    return context.store.prisma.holidayCalendar.create({ data });
  });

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
    await prisma.holidayCalendar.update({ where: { id: data.id }, data });
    if (data.dates.join() !== stored.dates.join()) {
      await replanForHolidays(sql, data.id, before, await context.configuration.current(sql));
    }
    return data;
  });
