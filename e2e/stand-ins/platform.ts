import { startLoopback, type LoopbackServer, type ReceivedRequest, type ScriptedAnswer } from "./loopback";

/** A message that the platform took. */
export interface Posted {
  chatId: string;
  /** As it was sent. */
  markup: string;
  /** Whom it would have notified. */
  pings: string[];
  body: Record<string, unknown>;
}

export type Body = Record<string, unknown>;
export type Handler = (body: Body, request: ReceivedRequest) => ScriptedAnswer | Promise<ScriptedAnswer>;

/** `accept` treats a message as usual. The `accept-then` ones post it, and never say so. */
export type Trouble = ScriptedAnswer | "accept" | "accept-then-hang" | "accept-then-cut";

export interface Platform extends LoopbackServer<ReceivedRequest> {
  posted: Posted[];
  /** By the API's name for a call. A test may add to them. */
  handlers: Record<string, Handler>;
  /** What the next messages meet, one each. */
  troubleNext(...troubles: Trouble[]): void;
  /** What every other message meets. */
  troubleAlways(trouble: Trouble): void;
  /** Makes the handler of a call that posts, from one that gives a refusal, or the message and its answer. */
  posting(
    judge: (body: Body, request: ReceivedRequest) => { answer: ScriptedAnswer; posted?: Posted },
  ): Handler;
}

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): ScriptedAnswer {
  return { status, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(body) };
}

/** `route` gives the name of the call, or a refusal. */
export async function startPlatform(
  route: (request: ReceivedRequest) => { call: string } | { refusal: ScriptedAnswer },
): Promise<Platform> {
  const server = await startLoopback((request) => request);
  const posted: Posted[] = [];
  const handlers: Record<string, Handler> = {};
  const troubles: Trouble[] = [];
  let usual: Trouble = "accept";

  server.answerWith((request) => {
    const routed = route(request);
    if ("refusal" in routed) return routed.refusal;
    const isJson = request.headers["content-type"]?.includes("json");
    const body = isJson ? JSON.parse(request.body) : Object.fromEntries(new URLSearchParams(request.body));
    return handlers[routed.call]?.(body as Body, request) ?? { status: 404 };
  });

  return {
    ...server,
    posted,
    handlers,
    troubleNext: (...next) => void troubles.push(...next),
    troubleAlways: (trouble) => void (usual = trouble),
    posting: (judge) => (body, request) => {
      const trouble = troubles.shift() ?? usual;
      if (trouble !== "accept" && trouble !== "accept-then-hang" && trouble !== "accept-then-cut")
        return trouble;
      const judged = judge(body, request);
      if (judged.posted) posted.push(judged.posted);
      return trouble === "accept" ? judged.answer : trouble === "accept-then-hang" ? "hang" : "cut";
    },
  };
}

/** Counts a message to a chat, and tells whether it is one more than the platform takes in the window. */
export function rateLimit(most: number, windowMs: number): (chatId: string) => boolean {
  const times = new Map<string, number[]>();
  return (chatId) => {
    const recent = (times.get(chatId) ?? []).filter((time) => time > Date.now() - windowMs);
    const over = recent.length >= most;
    times.set(chatId, over ? recent : [...recent, Date.now()]);
    return over;
  };
}
