import { expect, onTestFinished, test } from "vitest";
import { startLoopback } from "@/e2e/stand-ins/loopback";
import { PROVIDER_KINDS, type ProviderKind } from "@/lib/models/definitions";
import type { ModelFailure } from "./failure";
import { type LoopEnd, runLoop } from "./loop";
import { startProgress } from "./progress";

const CHAT_OPENING = [{ choices: [{ index: 0, delta: { content: "So" } }] }];

const OPENINGS: Record<ProviderKind, object[]> = {
  openai: CHAT_OPENING,
  "openai-compatible": CHAT_OPENING,
  anthropic: [
    { type: "message_start", message: { usage: { input_tokens: 1 } } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    { type: "content_block_delta", index: 0, delta: { type: "text_delta", text: "So" } },
  ],
  google: [{ candidates: [{ content: { role: "model", parts: [{ text: "So" }] } }] }],
};

async function streamed(kind: ProviderKind, events: object[]): Promise<LoopEnd & { text: string }> {
  const provider = await startLoopback((request) => request);
  onTestFinished(() => provider.close());
  provider.answerAlways({
    status: 200,
    headers: { "content-type": "text/event-stream" },
    body: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""),
  });
  let text = "";
  const { end } = await runLoop({
    model: { kind, baseUrl: provider.origin, apiKey: "key", modelId: "small" },
    progress: startProgress("Be brief.", [{ role: "user", content: "Hello" }]),
    signal: new AbortController().signal,
    onText: (written) => (text += written),
  });
  expect(provider.log).toHaveLength(1);
  return { ...end, text };
}

test.each<[ProviderKind, object, ModelFailure["class"]]>([
  ["openai", { type: "server_error" }, "temporary"],
  ["openai", { code: "insufficient_quota" }, "billing"],
  ["openai", { type: "invalid_request_error", code: "context_length_exceeded" }, "bad-request"],
  ["openai-compatible", { code: 502 }, "temporary"],
  ["openai-compatible", { code: 402 }, "billing"],
  ["anthropic", { type: "overloaded_error" }, "temporary"],
  ["anthropic", { type: "billing_error" }, "billing"],
  ["anthropic", { type: "authentication_error" }, "configuration"],
  ["google", { code: 503, status: "UNAVAILABLE" }, "temporary"],
])("the event %s %j is %s, before any text or after some", async (kind, details, expected) => {
  const event = { type: "error", error: { message: "No.", ...details } };
  const failure = { class: expected, message: expect.stringContaining(": No.") };
  expect(await streamed(kind, [event])).toMatchObject({ failure, text: "" });
  expect(await streamed(kind, [...OPENINGS[kind], event])).toMatchObject({ failure, text: "So" });
});

test.each(PROVIDER_KINDS)("a stream of %s that just ends is not a finished answer", async (kind) => {
  const failure = { class: "temporary" };
  expect(await streamed(kind, [])).toMatchObject({ failure, text: "" });
  expect(await streamed(kind, OPENINGS[kind])).toMatchObject({ failure, text: "So" });
});

test.each(["openai", "openai-compatible"] as const)(
  "a call that %s did not finish is not made",
  async (kind) => {
    const call = { index: 0, id: "c", type: "function", function: { name: "Act", arguments: "" } };
    const events = [{ choices: [{ index: 0, delta: { tool_calls: [call] } }] }];
    expect(await streamed(kind, events)).toMatchObject({ failure: { class: "temporary" } });
  },
);
