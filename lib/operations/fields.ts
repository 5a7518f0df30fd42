import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";

export const id = z.guid("This is not an id.").toLowerCase();

export const byId = z.object({ id });

export function atMost(what: string, chars: number): z.ZodString {
  return z.string().max(chars, `${what} has at most ${chars.toLocaleString("en")} characters.`);
}

export const name = atMost("A name", LIMITS.nameChars).trim().min(1, "Give it a name.");

export const schedule = atMost("A schedule", LIMITS.scheduleChars);

export const zone = atMost("A time zone", 100);

export const hours = atMost("A span of hours", 100);

export const modelName = atMost("A model's name", 300).trim();

export const agentName = atMost("An agent's name", LIMITS.nameChars).trim();

export const email = z.string().trim().toLowerCase().max(254).pipe(z.email("Enter an email address."));

export const password = atMost("A password", LIMITS.passwordMaxChars).min(
  LIMITS.passwordMinChars,
  `A password has at least ${LIMITS.passwordMinChars} characters.`,
);

/** Left out: unchanged. Null, or blank as a form sends it: none. */
export function clearable<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodType<null, string>, Schema]>>> {
  const blank = z
    .string()
    .regex(/^\s*$/)
    .transform(() => null);
  return z.union([blank, schema]).nullish();
}

export function wholeNumber(what: string, min: number, max: number): z.ZodInt {
  const range = `${what} must be a whole number from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}.`;
  return z.int(range).min(min, range).max(max, range);
}

export const instant = z.union(
  [z.date(), z.iso.datetime({ offset: true }).transform((text) => new Date(text))],
  "An instant is written like 2027-06-14T16:00:00Z.",
);
