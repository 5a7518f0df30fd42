import { EventEmitter, once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface ReceivedRequest {
  method: string;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** Resolves when the answer has gone out or the client has hung up. */
  closed: Promise<void>;
}

/** `hang` never answers, `cut` drops the connection, and `ending` does either after part of an answer. */
export type ScriptedAnswer =
  | { status: number; headers?: Record<string, string>; body?: string; ending?: "hang" | "cut" }
  | "hang"
  | "cut";

export interface LoopbackServer<Entry> {
  origin: string;
  port: number;
  /** For a test that takes its WebSocket upgrades. */
  http: Server;
  /** Every request so far, oldest first, whatever it was answered. */
  log: Entry[];
  /** How many connections have been opened. */
  connections(): number;
  /** Answers the next requests with these, one each. */
  answerNext(...answers: ScriptedAnswer[]): void;
  /** Answers every request that `answerNext` does not cover. At first that is an empty 200. */
  answerAlways(answer: ScriptedAnswer): void;
  /** The same, with an answer made for each request. */
  answerWith(answer: (entry: Entry) => ScriptedAnswer | Promise<ScriptedAnswer>): void;
  /** The first request, past or future, that matches. */
  waitFor(matches?: (entry: Entry) => boolean): Promise<Entry>;
  close(): Promise<void>;
}

/** An HTTP server on a free loopback port that logs requests and answers from a script. */
export async function startLoopback<Entry>(
  entryOf: (request: ReceivedRequest) => Entry,
): Promise<LoopbackServer<Entry>> {
  const log: Entry[] = [];
  const arrivals = new EventEmitter().setMaxListeners(0);
  const script: ScriptedAnswer[] = [];
  let usual: (entry: Entry) => ScriptedAnswer | Promise<ScriptedAnswer> = () => ({ status: 200 });
  let connections = 0;

  const server = createServer((request, response) => {
    const { method = "", url: path = "", headers } = request;
    const closed = new Promise<void>((resolve) => response.once("close", resolve));
    text(request).then(
      (body) => {
        const entry = entryOf({ method, path, headers, body, closed });
        log.push(entry);
        const answer = script.shift() ?? usual(entry);
        if (answer instanceof Promise) void answer.then((made) => play(made, response));
        else play(answer, response);
        arrivals.emit("request");
      },
      () => response.destroy(),
    );
  });
  server.on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    origin: `http://127.0.0.1:${port}`,
    port,
    http: server,
    log,
    connections: () => connections,
    answerNext: (...answers) => void script.push(...answers),
    answerAlways: (answer) => void (usual = () => answer),
    answerWith: (answer) => void (usual = answer),
    async waitFor(matches = () => true) {
      for (let index = 0; ; index++) {
        if (index === log.length) await once(arrivals, "request");
        const entry = log[index] as Entry;
        if (matches(entry)) return entry;
      }
    },
    close() {
      const closed = new Promise<void>((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
}

function play(answer: ScriptedAnswer, response: ServerResponse): void {
  if (answer === "hang") return;
  if (answer === "cut") return void response.destroy();
  response.writeHead(answer.status, answer.headers);
  if (!answer.ending) return void response.end(answer.body);
  response.write(answer.body ?? "", () => answer.ending === "cut" && response.destroy());
}
