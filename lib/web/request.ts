import { isAddressRefusal, type Reach } from "@/lib/network/dispatcher";
import { exchange, type Answer, type NoAnswer } from "@/lib/network/exchange";
import { resolveLink } from "./address";
import { WebFailure } from "./failure";

const TIMEOUT_SECONDS = 30;
const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

const USUAL_HEADERS = {
  "user-agent": "Mozilla/5.0 (compatible; Belfry)",
  accept: "*/*",
  "accept-encoding": "gzip, br",
};

export interface WebRequest {
  url: URL;
  method?: string;
  /** With names in lower case. */
  headers?: Record<string, string>;
  body?: string;
  /** It may then not leave its host. */
  carriesSecret?: boolean;
}

export interface Connection {
  reach: Reach;
  signal: AbortSignal;
  /** For the whole answer, redirects included. */
  timeoutSeconds?: number;
  mayRedirect?: (target: URL) => boolean;
}

/** The answer at the end of a request's redirects. The address guard sees each step, since each is a connection. */
export async function send(
  first: WebRequest,
  { reach, signal, timeoutSeconds = TIMEOUT_SECONDS, mayRedirect }: Connection,
  maxAnswerBytes: number,
): Promise<Answer & { url: URL }> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), timeoutSeconds * 1000);
  const limits = { reach, maxAnswerBytes, signal: AbortSignal.any([signal, deadline.signal]) };
  let request = first;
  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const { url, method = "GET", headers, body } = request;
      const answer = await exchange({
        url,
        method,
        headers: { ...USUAL_HEADERS, ...headers },
        body,
        ...limits,
      }).catch((error: NoAnswer) => {
        signal.throwIfAborted();
        throw failureOf(error, request, deadline.signal.aborted && timeoutSeconds);
      });
      signal.throwIfAborted();
      const location = REDIRECTS.includes(answer.status) && resolveLink(answer.headers.location, url.href);
      if (!location) return { ...answer, url };
      request = redirected(request, answer.status, new URL(location));
      if (mayRedirect?.(request.url) === false) {
        const advice = `To ask the owner, fetch ${request.url.href}`;
        throw new WebFailure("refused", `${url.host} redirects to a host that was not named. ${advice}`);
      }
    }
    throw new WebFailure("unreachable", `${first.url.host} redirects more than ${MOST_REDIRECTS} times.`);
  } finally {
    clearTimeout(timer);
  }
}

function redirected(request: WebRequest, status: number, url: URL): WebRequest {
  const from = request.url;
  const stays = url.host === from.host && (url.protocol === from.protocol || url.protocol === "https:");
  const repeats = status >= 307 || request.method === "HEAD";
  const writes = repeats && !["GET", "HEAD"].includes(request.method ?? "GET");
  if (!stays && (request.carriesSecret || writes)) {
    const why = request.carriesSecret ? "a request with a secret" : `a ${request.method} request`;
    throw new WebFailure("refused", `${from.host} redirects to ${url.origin}, and ${why} does not follow.`);
  }
  if (stays && !url.username) Object.assign(url, { username: from.username, password: from.password });
  // Any header may be a credential, so another host is sent none of them.
  const next = { ...request, url, headers: stays ? request.headers : {} };
  return repeats ? next : { ...next, method: "GET", body: undefined };
}

function failureOf(error: NoAnswer, { url, method = "GET" }: WebRequest, waited: number | false): WebFailure {
  if (isAddressRefusal(error.cause)) return new WebFailure("refused", error.message);
  const cause = waited ? `did not answer in ${waited} s` : `cannot be reached (${error.message.trim()})`;
  const doubt = error.sent && method !== "GET" ? " The request went out, and may have been carried out." : "";
  return new WebFailure("unreachable", `${url.host} ${cause}.${doubt}`);
}
