import { ORPCError, ValidationError } from "@orpc/server";
import type { z } from "zod";
import { invalid, isProblem, notFound, Problem } from "@/lib/base/problem";
import { storable } from "@/lib/base/text";
import { isDuplicate, isGone } from "@/lib/db/store";

/** What to tell the caller about an error; null if it is our fault and not theirs. */
export function refusalFor(error: unknown): Problem | null {
  if (isProblem(error)) return error;
  if (isDuplicate(error)) return new Problem("conflict", "That name is taken.", "name");
  if (isGone(error)) return notFound("record");
  if (!(error instanceof ORPCError) || error.status >= 500) return null;
  const issue = error.cause instanceof ValidationError ? error.cause.issues[0] : undefined;
  return issue ? refusalOfIssue(issue as z.core.$ZodIssue) : new Problem("invalid-input", error.message);
}

export function refusalOfIssue(issue: z.core.$ZodIssue, within: PropertyKey[] = []): Problem {
  const path = [...within, ...issue.path];
  const field = path.join(".");
  if (field === "id") return notFound("record");
  if (issue.code === "unrecognized_keys") {
    const key = [...path, issue.keys[0]].join(".");
    return invalid(key, `“${key}” is not a field that can be set here.`);
  }
  // Our own messages are sentences; zod's are fragments that need the field's name.
  if (issue.message.endsWith(".")) return invalid(field, issue.message);
  const meant = issue.code === "invalid_union" ? issue.errors.at(-1)?.[0] : undefined;
  if (meant) return refusalOfIssue(meant, path);
  if (!field) return new Problem("invalid-input", "The body must be a JSON object.");
  if (issue.message.endsWith("received undefined")) return invalid(field, `“${field}” is required.`);
  return invalid(field, `“${field}”: ${issue.message.replace(/^Invalid \w+: /, "")}.`);
}

/** For a part of an input that is judged apart from the rest. */
export function validated<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw refusalOfIssue(result.error.issues[0] as z.core.$ZodIssue);
}

export function refuseUnstorable(value: unknown, path: (string | number)[] = []): void {
  if (path.length > 20) throw invalid(String(path[0]), "The input is nested more than 20 levels deep.");
  if (typeof value === "string" && storable(value) !== value) {
    throw invalid(path.join("."), "This text holds a NUL or a broken character, which cannot be stored.");
  }
  if (typeof value !== "object" || value === null) return;
  // One path serves the whole walk, since a file's definitions can hold millions of values.
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    refuseUnstorable(key, path);
    path.push(key);
    refuseUnstorable((value as Record<string, unknown>)[key], path);
    path.pop();
  }
}
