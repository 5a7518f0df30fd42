import { LIMITS } from "@/lib/base/limits";
import { isCalled } from "@/lib/base/naming";
import { invalid } from "@/lib/base/problem";
import type { Desk } from "./desk";

/** A holiday calendar's id from its id or its name. Anything but a word is left as it is. */
export async function holidaysIdOf<Given>({ operations }: Desk, given: Given): Promise<Given | string> {
  if (typeof given !== "string" || given.trim() === "") return given;

  const { items } = await operations.holidays.list({ limit: LIMITS.pageRows });
  const found = items.find((calendar) => isCalled(calendar, given));
  if (found) return found.id;
  const names = items.slice(0, 20).map(({ name }) => `“${name}”`);
  const fix =
    names.length > 0 ? `Use one of: ${names.join(", ")}.` : "None is set up: give skipDates instead.";
  throw invalid("holidayCalendarId", `There is no holiday calendar “${given}”. ${fix}`);
}
