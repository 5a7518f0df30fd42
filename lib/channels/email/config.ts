import { z } from "zod";
import { matching, optional, typed } from "../fields";

const address = z
  .string()
  .trim()
  .max(400)
  .transform((text) => /^[^<>@]*<([^<>]+)>$/.exec(text)?.[1] ?? text)
  .pipe(z.email({ pattern: z.regexes.html5Email, error: "Enter one email address." }).max(254));

export const emailInput = z
  .strictObject({
    to: address,
    /** Left out to send through the instance's mail server. */
    host: optional(
      matching(
        /^[\w.-]+$|^[\da-f]*:[\da-f]*:[\da-f:.]*$/i,
        "Give the server's name alone, such as smtp.example.com.",
      ),
    ),
    port: optional(
      typed
        .transform(Number)
        .refine(
          (port) => Number.isInteger(port) && port > 0 && port < 65_536,
          "A port is a number from 1 to 65535.",
        ),
    ),
    security: optional(z.enum(["starttls", "tls", "none"])),
    user: optional(z.string().trim().max(500)),
    password: optional(z.string().max(2000)),
    from: optional(address),
  })
  .superRefine(({ host, from, user, password }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    if (!host) return;
    if (!from) refuse("from", "Give the address that the mail comes from.");
    if (user && !password) refuse("password", "Give the password for this user name.");
  });

export type EmailInput = z.infer<typeof emailInput>;

export interface EmailConfig extends EmailInput {
  /** Set until a person proves, by giving this back, that the address is theirs. */
  code?: string;
}
