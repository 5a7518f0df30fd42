import { EventEmitter, once } from "node:events";
import { type ChatCompletionRequest, type FixtureResponse, getTextContent, LLMock } from "@copilotkit/aimock";

/** A request to any provider's API, in one shape. */
export interface ModelRequest {
  model: string;
  instructions: string;
  /** The last user message. */
  prompt: string;
  messages: { role: string; text: string }[];
  tools: string[];
  maxTokens: number | undefined;
}

/** Text, or any aimock response: `{ toolCalls }`, `{ content, finishReason, usage }`, `{ error, status }`. */
type Reply = string | FixtureResponse;

/** A function may wait before it replies, to hold a run in progress. */
type ScriptedReply = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

export interface ModelStandIn {
  /** A base URL that serves all four provider kinds. */
  url: string;
  /** Every model call so far, oldest first, logged before it is answered. */
  requests: ModelRequest[];
  /** Answers the next calls with these, one each. */
  replyNext(...replies: ScriptedReply[]): void;
  /** Answers every call that `replyNext` does not cover. At first that is "OK". */
  replyAlways(reply: ScriptedReply): void;
  /** The first call, past or future, that matches. */
  waitFor(matches?: (request: ModelRequest) => boolean): Promise<ModelRequest>;
  /** The HTTP side of the calls that have been answered. */
  paths(): string[];
  close(): Promise<void>;
}

export async function startModel(): Promise<ModelStandIn> {
  const requests: ModelRequest[] = [];
  const arrivals = new EventEmitter().setMaxListeners(0);
  const script: ScriptedReply[] = [];
  let usual: ScriptedReply = "OK";

  const mock = new LLMock({ host: "127.0.0.1", port: 0, logLevel: "silent" });
  mock.on({ predicate: () => true }, async (received) => {
    const request = requestOf(received);
    const scripted = script.shift() ?? usual;
    requests.push(request);
    arrivals.emit("request");
    const reply = typeof scripted === "function" ? await scripted(request) : scripted;
    return typeof reply === "string" ? { content: reply } : reply;
  });

  return {
    url: await mock.start(),
    requests,
    replyNext: (...replies) => void script.push(...replies),
    replyAlways: (reply) => void (usual = reply),
    async waitFor(matches = () => true) {
      for (let index = 0; ; index++) {
        if (index === requests.length) await once(arrivals, "request");
        const request = requests[index] as ModelRequest;
        if (matches(request)) return request;
      }
    },
    paths: () => mock.getRequests().map(({ path }) => path),
    close: () => mock.stop(),
  };
}

export function toolCall(name: string, input: object = {}): FixtureResponse {
  return { toolCalls: [{ name, arguments: JSON.stringify(input) }] };
}

export function modelError(status: number, message: string, type?: string): FixtureResponse {
  return { status, error: { message, type } };
}

function requestOf({
  model,
  messages: received,
  tools = [],
  max_tokens,
}: ChatCompletionRequest): ModelRequest {
  const all = received.map(({ role, content }) => ({ role, text: getTextContent(content) ?? "" }));
  return {
    model,
    instructions: all.find(({ role }) => role === "system")?.text ?? "",
    prompt: all.findLast(({ role }) => role === "user")?.text ?? "",
    messages: all.filter(({ role }) => role !== "system"),
    tools: tools.map((tool) => tool.function.name),
    maxTokens: max_tokens,
  };
}

/** A reply that keeps the model busy until the test opens it. */
export function heldReply(): { reply: Promise<string>; open: (reply: string) => void } {
  const { promise: reply, resolve: open } = Promise.withResolvers<string>();
  return { reply, open };
}
