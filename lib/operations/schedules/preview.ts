import { z } from "zod";
import { invalid } from "@/lib/base/problem";
import { boundsOf, MOST_PREVIEWED_SLOTS, parseZone, previewSchedule, readBounds } from "@/lib/schedule";
import { clearable, hours, id, instant, schedule, wholeNumber, zone } from "../fields";
import { boundsInput } from "../jobs/timing-fields";
import { operation } from "../operation";

export const preview = operation("schedule", {
  method: "POST",
  changes: "nothing",
  path: "/schedules/preview",
  summary: "A schedule in words, and its next slots",
})
  .input(
    z.strictObject({
      schedule,
      timezone: clearable(zone).describe("The instance's, if left out."),
      hours: clearable(hours),
      ...boundsInput,
      jobId: id
        .optional()
        .describe("A job's id decides its jitter. With none, the slots are shown before it."),
      from: instant.optional(),
      count: wholeNumber("The count", 1, MOST_PREVIEWED_SLOTS).default(5),
    }),
  )
  .output(z.object({ description: z.string(), next: z.array(z.date()), warnings: z.array(z.string()) }))
  .handler(async ({ context: { configuration, store }, input }) => {
    const { settings, holidays } = await configuration.current(store.sql);
    const timezone = parseZone(input.timezone ?? settings.timezone);
    const from = input.from?.getTime() ?? Date.now();
    const { jobId, jitterSeconds, holidayCalendarId } = input;
    const calendar = holidays.get(holidayCalendarId ?? "");
    if (holidayCalendarId && !calendar)
      throw invalid("holidayCalendarId", "There is no such holiday calendar.");
    const bounds = boundsOf(
      { id: jobId, jitterSeconds, ...readBounds(input, timezone, from) },
      calendar?.dates,
    );
    const { next, ...rest } = previewSchedule({ ...input, timezone, from, bounds, runsLeft: input.maxRuns });
    return { ...rest, next: next.map((slot) => new Date(slot)) };
  });
