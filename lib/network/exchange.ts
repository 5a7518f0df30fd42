import { unescape } from "node:querystring";
import type { Dispatcher } from "undici";
import { messageOf } from "@/lib/base/problem";
import { dispatcherFor, type Reach } from "./dispatcher";

interface OutboundRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string;
  reach: Reach;
  /** Once connected, the only time limit. */
  signal: AbortSignal;
  maxAnswerBytes: number;
}

export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
  /** False when the body broke off, was aborted or passed the size limit. */
  complete: boolean;
  tooLarge: boolean;
}

/** No status line came back. Unless `sent` is true, the server is certain not to have seen the request. */
export class NoAnswer extends Error {
  constructor(
    readonly sent: boolean,
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
    this.name = "NoAnswer";
  }
}

/**
 * One request and its buffered answer, with no redirects. It uses undici's `dispatch` because `request`
 * neither tells whether a failed request went out nor heeds an abort while it is still connecting.
 */
export function exchange(request: OutboundRequest): Promise<Answer> {
  const { url, method, body, signal } = request;
  return new Promise((resolve, reject) => {
    let controller: Dispatcher.DispatchController | undefined;
    let head: Pick<Answer, "status" | "headers"> | undefined;
    const chunks: Buffer[] = [];
    let size = 0;

    function settle(complete: boolean, cause?: unknown): void {
      signal.removeEventListener("abort", abort);
      const tooLarge = size > request.maxAnswerBytes;
      if (head) resolve({ ...head, body: Buffer.concat(chunks), complete, tooLarge });
      else reject(new NoAnswer(controller !== undefined, cause));
    }
    function abort(): void {
      settle(false, signal.reason);
      controller?.abort(new Error("Aborted"));
    }

    if (signal.aborted) return abort();
    const headers = { ...basicAuth(url), ...request.headers };
    const path = url.pathname + url.search;
    signal.addEventListener("abort", abort);
    dispatcherFor(request.reach).dispatch(
      { origin: url.origin, path, method, headers, body, headersTimeout: 0, bodyTimeout: 0 },
      {
        onRequestStart(started) {
          controller = started;
          if (signal.aborted) abort();
        },
        onResponseStart(_controller, status, received) {
          if (status >= 200) head = { status, headers: joinRepeated(received) };
        },
        onResponseData(reading, chunk) {
          size += chunk.length;
          if (size > request.maxAnswerBytes) reading.abort(new Error("The answer is too large"));
          else chunks.push(chunk);
        },
        onResponseEnd: () => settle(true),
        onResponseError: (_controller, error) => settle(false, error),
      },
    );
  });
}

export function basicAuth({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  // Unlike decodeURIComponent, this takes a password with a bare percent sign.
  return { authorization: `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString("base64")}` };
}

export function joinRepeated(headers: Record<string, string | string[] | undefined>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)]));
}
