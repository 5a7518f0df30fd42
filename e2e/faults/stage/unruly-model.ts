import type { ServerResponse } from "node:http";
import type { ModelCall } from "../evidence";
import type { Random } from "../random";
import { UnrulyServer } from "./unruly-server";

const ODDS = { result: 94, overloaded: 2, cut: 2, half: 2 };

// A watch has to keep its changes through a failed run.
const ODDS_AFTER_A_WATCH = { result: 2, half: 1 };

// Calls under the cap take long enough to be under way together when it is reached.
const THINKING_MS = { usual: 50, capped: 1_000 };

const INPUT_TOKENS = 100;
const OUTPUT_TOKENS = 5;

/**
 * An OpenAI-compatible model that goes by the start of a job's name: it never answers a "hanging" one, and has
 * a "tool" one call tools and a "waking" one set a wake-up first. It uses up any limit on its reply.
 */
export class UnrulyModel extends UnrulyServer<ModelCall> {
  constructor(
    private readonly random: Random,
    private readonly toolOrigin: string,
  ) {
    super();
  }

  protected entryOf(body: string): ModelCall {
    const jobName = /run of the job \\"([\w -]+)/.exec(body)?.[1] ?? "";
    const minute = /Slot: [^,]+, (\d\d:\d\d)/.exec(body)?.[1] ?? "";
    const tokens = INPUT_TOKENS + Number(/"max_tokens":(\d+)/.exec(body)?.[1] ?? OUTPUT_TOKENS);
    const mood = this.moodFor(jobName);
    const hasTools = jobName.startsWith("tool") || (jobName.startsWith("waking") && this.unruly);
    const answer = mood === "result" && hasTools && !body.includes('"role":"tool"') ? "tools" : mood;
    return { jobName, minute, answer, tokens, text: `Answer ${this.log.length}.` };
  }

  protected answer(call: ModelCall, response: ServerResponse): void {
    const usage = { prompt_tokens: INPUT_TOKENS, completion_tokens: call.tokens - INPUT_TOKENS };
    const saying = (message: object, reason: string): string =>
      JSON.stringify({
        choices: [{ index: 0, message: { role: "assistant", ...message }, finish_reason: reason }],
        usage,
      });
    const body = saying({ content: call.text }, "stop");
    switch (call.answer) {
      case "result":
        return void setTimeout(
          () => response.end(body),
          THINKING_MS[call.jobName.startsWith("capped") ? "capped" : "usual"],
        );
      case "tools":
        return void response.end(saying({ content: null, tool_calls: this.toolCalls(call) }, "tool_calls"));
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

  private moodFor(jobName: string): ModelCall["answer"] {
    if (jobName.startsWith("hanging")) return "hang";
    if (!this.unruly) return "result";
    return jobName.startsWith("watched")
      ? this.random.weighted(ODDS_AFTER_A_WATCH)
      : this.random.weighted(ODDS);
  }

  /** The call that has to wait is in the middle of its step, where a resumption could repeat or lose the others. */
  private toolCalls({ jobName, text }: ModelCall): object[] {
    const serial = text.replace(/\D/g, "");
    const call = (mark: string, name: string, input: object): object => ({
      id: mark,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    });
    if (jobName.startsWith("waking")) {
      const name = `wake-${serial}`;
      return [call(name, "ScheduleWakeup", { name, when: "in 5s", prompt: "Look again." })];
    }
    return Object.entries({ read: "GET", write: "POST", reread: "GET" }).map(([kind, method]) =>
      call(`${kind}-${serial}`, "HttpRequest", { method, url: `${this.toolOrigin}/${kind}-${serial}` }),
    );
  }
}
