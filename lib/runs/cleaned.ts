import { cleaned, type Mask } from "@/lib/secrets/mask";

// Belfry's own words and ids, which a secret that happens to be spelled alike must not break.
const NOT_TEXT = ["type", "state", "id", "approvalId"];

/** A copy with every text in it made fit to store. */
export function cleanedDeep<Value>(value: Value, masks: { mask: Mask }): Value {
  if (typeof value === "string") return cleaned(value, masks) as Value;
  if (Array.isArray(value)) return value.map((inner: unknown) => cleanedDeep(inner, masks)) as Value;
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  const entries = Object.entries(value as object).map(([key, inner]: [string, unknown]) => [
    key,
    NOT_TEXT.includes(key) ? inner : cleanedDeep(inner, masks),
  ]);
  return Object.fromEntries(entries) as Value;
}
