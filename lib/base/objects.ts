export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Leaves out the fields that hold one of `blanks`, so that spreading the rest overwrites nothing with them. */
export function without<Fields extends object>(
  fields: Fields,
  ...blanks: ("" | null | undefined)[]
): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => !blanks.includes(value as "")),
  ) as Partial<Fields>;
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
