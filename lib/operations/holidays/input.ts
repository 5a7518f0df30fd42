import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { Problem } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { parseDateList } from "@/lib/schedule";
import { atMost, name } from "../fields";
import { dateList } from "../jobs/timing-fields";
import type { OperationContext } from "../operation";
import { holidaysIn } from "./ics";

export const holidaysInput = z.strictObject({
  name,
  dates: dateList
    .or(atMost("A calendar file", LIMITS.bodyBytes))
    .describe("Dates and ranges, in a list or as text, or the text of an ICS file."),
});

export async function datesIn(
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

export function refuseTakenName(
  { holidays }: Configuration,
  { id, name }: { id: string; name: string },
): void {
  const isTaken = [...holidays.values()].some(
    (other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase(),
  );
  if (isTaken) throw new Problem("conflict", `There is a holiday calendar “${name}” already.`, "name");
}
