import type { ServerResponse } from "node:http";
import type { ModelCall } from "../evidence";
import type { Random } from "../random";
import { UnrulyServer } from "./unruly-server";

const ODDS = { result: 94, overloaded: 2, cut: 2, half: 2 };
const THINKING_MS = 50;

/** An OpenAI-compatible model. It never answers a job whose name says "hanging", and has a "tool" job call tools first. */
export class UnrulyModel extends UnrulyServer<ModelCall> {
  constructor(
    private readonly random: Random,
    private readonly toolOrigin: string,
  ) {
    super();
  }

  protected entryOf(body: string): ModelCall {
    const jobName = /Prompt of ([\w -]+)\./.exec(body)?.[1] ?? "";
    const minute = /Slot: [^,]+, (\d\d:\d\d)/.exec(body)?.[1] ?? "";
    const usual = jobName.includes("hanging") ? "hang" : this.random.weighted(ODDS);
    const answer = this.unruly || usual === "hang" ? usual : "result";
    const callsTools = answer === "result" && jobName.startsWith("tool") && !body.includes('"role":"tool"');
    return { jobName, minute, answer: callsTools ? "tools" : answer, text: `Answer ${this.log.length}.` };
  }

  protected answer({ answer, text }: ModelCall, response: ServerResponse): void {
    const choices = [{ index: 0, message: { role: "assistant", content: text }, finish_reason: "stop" }];
    const body = JSON.stringify({ choices, usage: { prompt_tokens: 100, completion_tokens: 5 } });
    switch (answer) {
      case "result":
        return void setTimeout(() => response.end(body), THINKING_MS);
      case "tools":
        return void response.end(this.toolCalls(text.replace(/\D/g, "")));
      case "overloaded":
        return void response.writeHead(503).end('{"error":{"message":"Overloaded"}}');
      case "cut":
        return void response.destroy();
      case "half":
        return this.breakOff(response, body);
      case "hang":
        return;
    }
  }

  /** The call that has to wait is in the middle of its step, where a resumption could repeat or lose the others. */
  private toolCalls(serial: string): string {
    const calls = Object.entries({ read: "GET", write: "POST", reread: "GET" }).map(([kind, method]) => ({
      id: `${kind}-${serial}`,
      type: "function",
      function: {
        name: "HttpRequest",
        arguments: JSON.stringify({ method, url: `${this.toolOrigin}/${kind}-${serial}` }),
      },
    }));
    const message = { role: "assistant", content: null, tool_calls: calls };
    return JSON.stringify({ choices: [{ index: 0, message, finish_reason: "tool_calls" }] });
  }
}
