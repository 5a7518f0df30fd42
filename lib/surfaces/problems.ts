import { STATUS_CODES } from "node:http";
import { newId } from "@/lib/base/ids";
import { loggedUnder, Problem } from "@/lib/base/problem";
import type { Services } from "@/lib/operations/operation";
import { refusalFor } from "@/lib/operations/refusal";

/** What the caller is told about any error. Our own faults are logged, and their details stay there. */
export async function problemFor({ log, configuration, store }: Services, error: unknown): Promise<Problem> {
  const refusal = refusalFor(error);
  if (refusal)
    return new Problem(
      refusal.code,
      configuration.mask(refusal.message),
      refusal.field,
      refusal.retryAfterSeconds,
    );

  const reference = newId();
  log.error({ err: error, reference }, "A request failed.");
  return store.sql("select true").then(
    () => new Problem("internal", loggedUnder(reference)),
    () => new Problem("unavailable", "Belfry cannot reach its database. Try again in a moment."),
  );
}

/** RFC 9457. */
export function problemResponse({ status, code, message, field, retryAfterSeconds }: Problem): Response {
  const headers = new Headers({ "content-type": "application/problem+json" });
  if (status === 401) headers.set("www-authenticate", "Bearer");
  if (retryAfterSeconds !== undefined) headers.set("retry-after", String(retryAfterSeconds));
  return Response.json(
    { type: "about:blank", title: STATUS_CODES[status], status, code, detail: message, field },
    { status, headers },
  );
}
