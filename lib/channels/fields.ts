import { z } from "zod";

/** An id may come as a JSON number, and with the spaces of a paste. */
export const typed = z.union([z.string(), z.int()]).transform((value) => String(value).trim());

/** A form sends an empty text for what was left out. */
export function optional<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return z
    .preprocess(
      (value: unknown) =>
        value === null || (typeof value === "string" && value.trim() === "") ? undefined : value,
      schema.optional(),
    )
    .optional();
}

/** For a bot that another program reads. */
export const sendOnly = optional(z.union([z.boolean(), z.stringbool()])).transform(
  (only) => only || undefined,
);

export function matching(pattern: RegExp, message: string): z.ZodString {
  return z.string().trim().max(500).regex(pattern, message);
}

export const serverUrl = z
  .string()
  .trim()
  .max(2000)
  .refine(
    (url) => /^https?:\/\/[^@?#\s]+$/i.test(url) && URL.canParse(url),
    "Enter an address that starts with https:// or http://, and has no password or query.",
  )
  .transform((url) => url.replace(/\/+$/, ""));
