import { withDeadline } from "@/lib/base/deadline";
import { messageOf } from "@/lib/base/problem";
import { isAddressRefusal } from "@/lib/network/dispatcher";
import { exchange, NoAnswer } from "@/lib/network/exchange";
import { retryAfterMs } from "@/lib/network/retry-after";
import { statusInWords } from "@/lib/network/status";
import type { SendOptions, SendOutcome } from "./kind";

export interface Connection extends SendOptions {
  /** For each request. A long poll needs more than the usual 15. */
  timeoutSeconds?: number;
}

interface Request {
  method?: string;
  headers?: unknown;
  body?: unknown;
  signal?: AbortSignal | null;
}

const MAX_ANSWER_BYTES = 8 * 1024 * 1024;

/** The server, or a proxy before it, failed. Its page is no answer of the platform's API. */
class ServerFailure extends Error {
  override name = "ServerFailure";
  constructor(
    status: number,
    readonly retryAfterMs: number | null,
  ) {
    super(statusInWords(status));
  }
}

/** A `fetch` for the platforms' clients that keeps to the reach, and tells whether a failed request went out. */
export function fetchOver({
  reach,
  signal,
  timeoutSeconds = 15,
}: Connection): (url: string | URL, request?: Request) => Promise<Response> {
  return (url, request = {}) =>
    withDeadline(timeoutSeconds, request.signal ? [signal, request.signal] : [signal], async (deadline) => {
      const { status, headers, body, complete } = await exchange({
        url: new URL(url),
        method: (request.method ?? "GET").toUpperCase(),
        headers: Object.fromEntries(new Headers(request.headers as HeadersInit)),
        body: (request.body ?? undefined) as string | undefined,
        reach,
        signal: deadline,
        maxAnswerBytes: MAX_ANSWER_BYTES,
      });
      if (status >= 500) throw new ServerFailure(status, retryAfterMs(headers));
      if (!complete) throw new NoAnswer(true, "its answer broke off");
      return new Response(body.length > 0 ? new Uint8Array(body) : null, { status, headers });
    });
}

/** For whatever is not a refusal in the platform's own words. `who` begins a sentence. */
export function outcomeOfFailure(who: string, error: unknown): SendOutcome {
  const cause = messageOf(error).trim();
  if (error instanceof ServerFailure) {
    return { kind: "temporary", error: `${who} answered ${cause}.`, retryAfterMs: error.retryAfterMs };
  }
  if (!(error instanceof NoAnswer)) {
    const unclear = `${who} gave an answer that is not from its API. Check the channel's server address.`;
    return { kind: "unknown", error: unclear };
  }
  if (isAddressRefusal(error.cause)) return { kind: "permanent", error: cause };
  return error.sent
    ? { kind: "unknown", error: `${who} was sent the request, but did not answer: ${cause}.` }
    : { kind: "temporary", error: `${who} could not be reached: ${cause}.`, retryAfterMs: null };
}
