import { z } from "zod";
import { parseJson } from "@/lib/base/objects";

const MAX_MESSAGE_CHARS = 500;

/** What a provider's error body says, whichever dialect it is in. */
export interface ProviderError {
  message: string;
  /** Its types, codes and statuses, joined by spaces. */
  labels: string;
}

const label = z.union([z.string(), z.number()]).optional().catch(undefined);
const details = z.object({
  message: z.string().optional().catch(undefined),
  type: label,
  code: label,
  status: label,
  details: z.object({ error_code: label }).optional().catch(undefined),
});
const sentence = z.string().transform((message): z.infer<typeof details> => ({ message }));
const envelope = z.union([
  z.object({ error: z.union([details, sentence]) }).transform(({ error }) => error),
  z.object({ detail: sentence }).transform(({ detail }) => detail),
  details.refine(({ message }) => message !== undefined),
]);

/** Null if the body, which is JSON text or its parsed value, is not an error that we can read. */
export function readProviderError(body: unknown): ProviderError | null {
  const value = typeof body === "string" ? parseJson(body) : body;
  const error = envelope.safeParse(Array.isArray(value) ? value[0] : value).data;
  if (!error) return null;
  return {
    message: error.message ?? "",
    labels: [error.type, error.code, error.status, error.details?.error_code].join(" "),
  };
}

/** A provider's words as a sentence to show. Some repeat the key that they refuse. */
export function quote(message: string, apiKey: string | null): string {
  const key = apiKey?.trim() ?? "";
  // Local servers get placeholder keys such as "ollama", which are ordinary words in their messages.
  const masked = key.length >= 8 ? message.replaceAll(key, "[key]") : message;
  const line = masked.replace(/\s+/g, " ").trim();
  if (line.length > MAX_MESSAGE_CHARS) return `${[...line].slice(0, MAX_MESSAGE_CHARS).join("")}…`;
  return /[.!?]$/.test(line) ? line : `${line}.`;
}
