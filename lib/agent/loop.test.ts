import { expect, onTestFinished, test } from "vitest";
import { startLoopback } from "@/e2e/stand-ins/loopback";
import { startModel, toolCall } from "@/e2e/stand-ins/model";
import type { ProviderKind } from "@/lib/models/definitions";
import { runLoop, type LoopRequest } from "./loop";
import { portable, startProgress, type Progress } from "./progress";
import { runaway } from "./runaway";
import type { CallOutcome } from "./toolset";

function request(
  kind: ProviderKind,
  baseUrl: string,
  outcome: CallOutcome,
  progress?: Progress,
): LoopRequest {
  return {
    model: { kind, baseUrl, apiKey: "test-key", modelId: "small" },
    progress: progress ?? startProgress("Be brief.", [{ role: "user", content: "Go" }]),
    tools: {
      definitions: [{ name: "Act", description: "Acts.", inputSchema: { type: "object" } }],
      call: () => Promise.resolve(outcome),
    },
    signal: new AbortController().signal,
  };
}

const SIGNED = {
  anthropic: {
    type: "message",
    content: [
      { type: "thinking", thinking: "Hm.", signature: "the-signature" },
      { type: "tool_use", id: "one", name: "Act", input: {} },
    ],
    stop_reason: "tool_use",
    usage: { input_tokens: 1, output_tokens: 1 },
  },
  google: {
    candidates: [
      {
        content: {
          role: "model",
          parts: [{ functionCall: { name: "Act", args: {} }, thoughtSignature: "the-signature" }],
        },
        finishReason: "STOP",
      },
    ],
  },
};

test.each(["anthropic", "google"] as const)(
  "%s is given back its signature after a wait, and no other model is",
  async (kind) => {
    const provider = await startLoopback(({ body }) => body);
    onTestFinished(() => provider.close());
    provider.answerAlways({ status: 400 });
    provider.answerNext({ status: 200, body: JSON.stringify(SIGNED[kind]) });
    const waiting = request(kind, provider.origin, { state: "waiting", output: "" });
    expect((await runLoop(waiting)).end).toEqual({ kind: "waiting" });

    const stored = () => JSON.parse(JSON.stringify(waiting.progress)) as Progress;
    for (const progress of [stored(), portable(stored())])
      expect(
        (await runLoop(request(kind, provider.origin, { output: "Acted" }, progress))).record.acted,
      ).toBe(true);
    expect(provider.log.map((body) => [body.includes("the-signature"), body.includes("Acted")])).toEqual([
      [false, false],
      [true, true],
      [false, true],
    ]);
  },
);

test("Google's thinking counts as output, and its answer names the model that ran", async () => {
  const provider = await startLoopback(({ body }) => body);
  onTestFinished(() => provider.close());
  const answer = {
    candidates: [{ content: { role: "model", parts: [{ text: "Hi" }] }, finishReason: "STOP" }],
    modelVersion: "small-002",
    usageMetadata: {
      promptTokenCount: 100,
      cachedContentTokenCount: 40,
      candidatesTokenCount: 13,
      thoughtsTokenCount: 7,
    },
  };
  provider.answerNext({ status: 200, body: JSON.stringify(answer) });
  expect((await runLoop(request("google", provider.origin, { output: "" }))).record).toEqual({
    usage: { inputTokens: 100, outputTokens: 20 },
    answeredBy: "small-002",
    acted: true,
  });
});

test("the guard makes each model call, and its reason ends the loop", async () => {
  const model = await startModel();
  onTestFinished(() => model.close());
  model.replyAlways(() => ({
    ...toolCall("Act", { n: model.requests.length }),
    usage: { prompt_tokens: 5 },
  }));
  const { end } = await runLoop({
    ...request("openai", model.url, { output: "Acted" }),
    guard: ({ make }) => (model.requests.length < 2 ? make(100) : Promise.resolve("Spent.")),
  });
  expect(end).toEqual({ kind: "limit", message: "Spent." });
  expect(model.requests).toHaveLength(2);
});

test.each([
  ["a a", false],
  ["a b a b a", false],
  ["aaa", true],
  ["ba aa", true],
  ["ab ab ab", true],
  ["abcdefghij klmnopqrst ".repeat(6).trim(), true],
])("the steps “%s” are a runaway: %s", (steps, stopped) => {
  const calls = steps.split(" ").map((step) => [...step].map((name) => ({ id: name, name, input: {} })));
  expect(runaway(calls) !== null).toBe(stopped);
});
