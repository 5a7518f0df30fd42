import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { atMost, clearable, id, wholeNumber } from "../fields";

const moment = z.union([z.date(), atMost("A date", 100)]);

export const dateList = z.union([
  z.array(atMost("A date", 200)).max(LIMITS.dates, `A list has at most ${LIMITS.dates} dates.`),
  atMost("A list of dates", LIMITS.promptChars),
]);

/** What a job and a preview have in common. */
export const boundsInput = {
  startsAt: clearable(moment).describe(
    "No run before this: “2027-06-14 09:00”, a date alone, or an instant.",
  ),
  endsAt: clearable(moment).describe("No run after this. A date alone includes that day."),
  maxRuns: clearable(wholeNumber("The run limit", 1, 1_000_000)).describe(
    "The job ends after this many runs that gave a result.",
  ),
  skipDates: clearable(dateList).describe(
    "Local dates with no runs: “2027-12-24 to 2027-12-26, 2028-01-01”.",
  ),
  holidayCalendarId: clearable(id).describe("A shared holiday calendar, whose dates it skips too."),
  jitterSeconds: clearable(wholeNumber("The jitter in seconds", 1, LIMITS.jitterSeconds)).describe(
    "Every slot is later by one fixed amount, up to this.",
  ),
};

export const timingInput = {
  ...boundsInput,
  catchUp: z.boolean().optional().describe("False: a slot missed in downtime never runs late."),
  pauseAfterFailures: clearable(wholeNumber("The number of failures", 1, 1_000)).describe(
    "The job pauses itself after this many failed runs in a row.",
  ),
  skipNext: z.boolean().optional().describe("True skips the next slot, and false undoes that."),
  after: clearable(id).describe("The id of a job. This one runs after each success of it, given its result."),
  webhook: z.boolean().optional().describe("True: it runs on each POST to a secret URL, given the body."),
};
