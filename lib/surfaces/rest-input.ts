import type { AnyProcedure } from "@orpc/server";
import { without } from "@/lib/base/objects";

type Fields = Record<string, unknown>;

/** An operation's input from what oRPC decoded: the path's fields, with a GET's query or another's body. */
export function restInput(procedure: AnyProcedure, url: URL, decoded: unknown): unknown {
  if (typeof decoded !== "object" || decoded === null) return decoded;
  const { method } = procedure["~orpc"].route;
  const query = method === "DELETE" ? Object.fromEntries(url.searchParams) : {};
  const fields: Fields = { ...query, ...decoded };
  return method === "GET" ? without(fields, "") : withoutReadOnly(procedure, fields);
}

/**
 * A record that was read can be sent back whole, and its `createdAt` gives it away. In any other body a
 * read-only field is left to be refused, since someone who sends `status` means it to have an effect.
 */
function withoutReadOnly(procedure: AnyProcedure, fields: Fields): Fields {
  if (!("createdAt" in fields)) return fields;
  const settable = keysOf(procedure["~orpc"].inputSchema);
  const shown = keysOf(procedure["~orpc"].outputSchema);
  return Object.fromEntries(
    Object.entries(fields).filter(([key]) => settable.includes(key) || !shown.includes(key)),
  );
}

function keysOf(schema: unknown): string[] {
  return Object.keys((schema as { shape?: object } | undefined)?.shape ?? {});
}
