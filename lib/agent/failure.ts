import { APICallError } from "ai";
import { parseJson } from "@/lib/base/objects";
import { isProblem, messageOf } from "@/lib/base/problem";
import { NoAnswer } from "@/lib/network/exchange";
import { retryAfterMs } from "@/lib/network/retry-after";
import { BrokenAnswer } from "./provider-fetch";
import { type ProviderError, quote, readProviderError } from "./provider-error";

export interface ModelFailure {
  class: "temporary" | "billing" | "configuration" | "bad-request";
  /** The cause, and what to do about it. */
  message: string;
  retryAfterMs: number | null;
}

interface FailedAnswer {
  status: number;
  headers: Record<string, string>;
  body: unknown;
}

const REMEDIES = {
  wait: { class: "temporary", advice: "This usually passes by itself." },
  pay: { class: "billing", advice: "Add credit or raise the spending limit with the provider." },
  key: { class: "configuration", advice: "Check the API key and its permissions under Settings → Models." },
  address: {
    class: "configuration",
    advice: "Check the model's name and the base URL under Settings → Models.",
  },
  request: { class: "bad-request", advice: "Shorten or change the prompt, or choose another model." },
} as const;

const BILLING_LABEL = /insufficient_quota|billing|credit_balance|spend_limit|usage_limit|\b402\b/;
// Anthropic sends these as a plain 400. Google's passing rate limits mention "quota" and "billing" too.
const BILLING_MESSAGE =
  /credit balance|spend(ing)? (limit|cap)|API usage limits|insufficient (credits|balance)/i;
const TEMPORARY_LABEL = /overloaded|rate_limit|slow_down|api_error|server_error|timeout|\b(429|5\d\d)\b/;
const UNTRUSTED_CONNECTION = /CERT|SSL|TLS|UNABLE_TO_VERIFY/;

export function failure(kind: ModelFailure["class"], message: string): ModelFailure {
  return { class: kind, message, retryAfterMs: null };
}

/** For an error that came with the status 200, where the SDK throws none that can be classed. */
export function errorInsideAnswer(body: unknown): APICallError {
  return new APICallError({
    message: "The provider reported an error.",
    url: "",
    requestBodyValues: null,
    statusCode: 200,
    responseBody: JSON.stringify(body),
  });
}

/** Classes anything that a model call throws. */
export function failureOf(error: unknown, apiKey: string | null): ModelFailure {
  if (isProblem(error)) return failure("configuration", error.message);
  const cause = APICallError.isInstance(error) ? error.cause : error;
  if (cause instanceof NoAnswer) return connectionFailure(cause);
  if (brokeOff(error))
    return failure("temporary", `The provider's answer broke off. ${REMEDIES.wait.advice}`);
  const answer = failedAnswerOf(error);
  if (answer) return failureOfAnswer(answer, apiKey);
  return failure("bad-request", `The model call failed: ${quote(messageOf(error), apiKey)}`);
}

export function failureOfAnswer(
  { status, headers, body }: FailedAnswer,
  apiKey: string | null,
): ModelFailure {
  const said = readProviderError(body);
  const remedy = REMEDIES[remedyFor(status, said)];
  const what =
    status >= 300 ? `answered ${status}` : said ? "reported an error" : "did not answer as its API should";
  return {
    class: remedy.class,
    message: `The provider ${what}${said?.message ? `: ${quote(said.message, apiKey)}` : "."} ${remedy.advice}`,
    retryAfterMs: remedy.class === "temporary" ? retryAfterMs(headers) : null,
  };
}

/** Whether a successful answer began and did not finish. A proxy can close a cut body as if it were whole. */
export function brokeOff(error: unknown): boolean {
  if (error instanceof BrokenAnswer) return true;
  if (!APICallError.isInstance(error) || error.statusCode !== 200) return false;
  const body = error.responseBody?.trim() ?? "";
  return /^(\{|$)/.test(body) && parseJson(body) === undefined;
}

/** Ollama and vLLM say so with a 400, OpenRouter with a 404 and llama.cpp with a 500. */
export function refusesTools(error: unknown): boolean {
  const message = readProviderError(failedAnswerOf(error)?.body)?.message ?? "";
  return (
    /\btool(s|_choice)?\b|function.?call/i.test(message) &&
    /support|requires|not (enabled|allowed|permitted)|unrecognized|unknown (field|param)/i.test(message)
  );
}

function failedAnswerOf(error: unknown): FailedAnswer | null {
  if (!APICallError.isInstance(error) || error.statusCode === undefined) return null;
  // For an error inside a 200 from the Responses API, the SDK makes up a 400 and passes the parsed body.
  const status = typeof error.responseBody === "object" ? 200 : error.statusCode;
  return { status, headers: error.responseHeaders ?? {}, body: error.responseBody };
}

function remedyFor(status: number, said: ProviderError | null): keyof typeof REMEDIES {
  const { labels = "", message = "" } = said ?? {};
  if (status === 402 || BILLING_LABEL.test(labels) || BILLING_MESSAGE.test(message)) return "pay";
  if (status >= 500 || [408, 409, 429].includes(status)) return "wait";
  // An error inside a 200 has only its labels to go by.
  if (status < 300 && TEMPORARY_LABEL.test(labels)) return "wait";
  if ([401, 403].includes(status) || /authentication|permission|api_key|\b40[13]\b/.test(labels))
    return "key";
  // Google refuses a bad key with a 400, as some servers do an unknown model.
  if (/API key/i.test(message)) return "key";
  if ([404, 405, 410].includes(status) || /not_found|\b404\b/.test(labels)) return "address";
  if (/model.{0,80}(not found|not exist)|(invalid|unknown|not a valid) model/i.test(message))
    return "address";
  return status >= 400 || (status < 300 && said) ? "request" : "address";
}

function connectionFailure({ message, cause, sent }: NoAnswer): ModelFailure {
  const detail = quote(message, null);
  if (UNTRUSTED_CONNECTION.test(String((cause as NodeJS.ErrnoException | undefined)?.code))) {
    return failure(
      "configuration",
      `No secure connection to the provider could be made: ${detail} Check its base URL and its certificate.`,
    );
  }
  const what = sent ? "closed the connection without an answer" : "could not be reached";
  return failure(
    "temporary",
    `The provider ${what}: ${detail} Check that it is up and that its base URL is right.`,
  );
}
