import { createOpenAI } from "@ai-sdk/openai";
import { generateText } from "ai";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  type LoopbackServer,
  type ReceivedRequest,
  type ScriptedAnswer,
  startLoopback,
} from "@/e2e/stand-ins/loopback";
import { PROVIDER_KINDS, type ProviderKind } from "@/lib/models/definitions";
import { failureOf, type ModelFailure } from "./failure";
import { type LoopEnd, runLoop } from "./loop";
import { languageModel, type ModelAccess } from "./model";
import { startProgress } from "./progress";
import { providerFetch } from "./provider-fetch";
import type { LoopRecord } from "./record";

// These answers are played byte for byte, since aimock puts errors into shapes of its own.
let provider: LoopbackServer<ReceivedRequest>;
beforeEach(async () => void (provider = await startLoopback((request) => request)));
afterEach(async () => {
  vi.unstubAllEnvs();
  await provider.close();
});

const KEY = "sk-test-0123456789";

async function call(
  changes: Partial<ModelAccess>,
  signal = new AbortController().signal,
): Promise<LoopRecord & LoopEnd> {
  const { record, end } = await runLoop({
    model: { kind: "openai", baseUrl: provider.origin, apiKey: KEY, modelId: "small", ...changes },
    progress: startProgress("Be brief.", [{ role: "user", content: "Hello" }]),
    signal,
  });
  return { ...record, ...end };
}

function json(status: number, body: object, headers?: Record<string, string>): ScriptedAnswer {
  return { status, headers, body: JSON.stringify(body) };
}

test.each<[ProviderKind, number, object | string, ModelFailure["class"]]>([
  ["openai", 429, { code: "rate_limit_exceeded" }, "temporary"],
  ["openai", 429, { code: "slow_down" }, "temporary"],
  ["openai", 503, { code: "server_is_overloaded" }, "temporary"],
  ["openai", 500, {}, "temporary"],
  ["openai", 408, {}, "temporary"],
  ["openai", 409, {}, "temporary"],
  ["openai", 429, { type: "insufficient_quota", code: null }, "billing"],
  ["openai", 429, { code: "insufficient_quota" }, "billing"],
  ["openai", 429, { code: "credit_balance_exhausted" }, "billing"],
  ["openai", 429, { code: "organization_spend_limit_exceeded" }, "billing"],
  ["openai", 429, { code: "project_spend_limit_exceeded" }, "billing"],
  ["openai", 429, { code: "organization_usage_limit_exceeded" }, "billing"],
  ["openai", 400, { code: "context_length_exceeded" }, "bad-request"],
  ["openai", 400, { code: "model_not_found" }, "configuration"],
  ["anthropic", 429, { type: "rate_limit_error" }, "temporary"],
  ["anthropic", 500, { type: "api_error" }, "temporary"],
  ["anthropic", 529, { type: "overloaded_error" }, "temporary"],
  ["anthropic", 504, { type: "timeout_error" }, "temporary"],
  [
    "anthropic",
    429,
    { type: "rate_limit_error", details: { error_code: "enforced_spend_limit_reached" } },
    "billing",
  ],
  ["anthropic", 400, { message: "You have reached your specified workspace API usage limits." }, "billing"],
  ["anthropic", 400, { message: "Your credit balance is too low." }, "billing"],
  ["anthropic", 402, { type: "billing_error" }, "billing"],
  ["anthropic", 401, { type: "authentication_error" }, "configuration"],
  ["anthropic", 403, { type: "permission_error" }, "configuration"],
  ["anthropic", 404, { type: "not_found_error" }, "configuration"],
  ["anthropic", 413, { type: "request_too_large" }, "bad-request"],
  ["anthropic", 400, { type: "invalid_request_error" }, "bad-request"],
  ["anthropic", 200, { type: "overloaded_error" }, "temporary"],
  ["anthropic", 200, { type: "billing_error" }, "billing"],
  ["anthropic", 200, { type: "authentication_error" }, "configuration"],
  ["anthropic", 200, { type: "invalid_request_error" }, "bad-request"],
  ["google", 429, { status: "RESOURCE_EXHAUSTED", message: "Quota exceeded; see billing." }, "temporary"],
  ["google", 400, { code: 400, message: "API key not valid." }, "configuration"],
  ["google", 200, { code: 503, status: "UNAVAILABLE" }, "temporary"],
  ["openai", 200, { code: 502 }, "temporary"],
  ["openai-compatible", 200, { code: 502 }, "temporary"],
  ["openai-compatible", 404, "model 'small' not found", "configuration"],
])("%s %i %j is %s", async (kind, status, details, expected) => {
  const error = typeof details === "string" ? details : { message: "No.", ...details };
  provider.answerAlways(json(status, { type: "error", error }));
  const said = typeof error === "string" ? error : error.message;
  expect(await call({ kind })).toMatchObject({
    acted: false,
    failure: { class: expected, message: expect.stringContaining(said) },
  });
  expect(provider.log).toHaveLength(1);
});

test("an error inside a 200 from the Responses API goes by its code", async () => {
  provider.answerNext(json(200, { error: { message: "No.", type: "server_error", code: "server_error" } }));
  const model = createOpenAI({ baseURL: provider.origin, apiKey: KEY, fetch: providerFetch }).responses(
    "small",
  );
  const error = await generateText({ model, prompt: "Hello", maxRetries: 0 }).catch(
    (thrown: unknown) => thrown,
  );
  expect(failureOf(error, KEY).class).toBe("temporary");
});

test.each([
  ["max_tokens", { kind: "reply", truncated: true }],
  ["pause_turn", { kind: "reply", truncated: true }],
  ["model_context_window_exceeded", { kind: "reply", truncated: true }],
  ["refusal", { kind: "error", failure: { class: "bad-request" } }],
])("the stop reason %s is not a finished answer", async (reason, expected) => {
  const usage = { input_tokens: 3, output_tokens: 1 };
  provider.answerNext(
    json(200, { type: "message", content: [{ type: "text", text: "So" }], stop_reason: reason, usage }),
  );
  expect(await call({ kind: "anthropic" })).toMatchObject({
    ...expected,
    acted: true,
    usage: { inputTokens: 3 },
  });
});

test("the wait that the provider asks for is passed on, and an echoed key is not", async () => {
  provider.answerNext(json(429, { error: { message: `Slow down, ${KEY}` } }, { "retry-after": "20" }));
  expect(await call({})).toMatchObject({
    failure: { retryAfterMs: 20_000, message: expect.not.stringContaining(KEY) },
  });
});

describe.each(PROVIDER_KINDS)("%s", (kind) => {
  test.each<[string, ScriptedAnswer, ModelFailure["class"], boolean]>([
    ["a reset before any answer", "cut", "temporary", false],
    ["a 200 that breaks off", { status: 200, body: '{"id":', ending: "cut" }, "temporary", true],
    ["a 200 with half of its JSON", { status: 200, body: '{"id":' }, "temporary", true],
    ["a 500 that breaks off", { status: 500, body: "{", ending: "cut" }, "temporary", false],
    ["a proxy's error page", { status: 502, body: "<html>" }, "temporary", false],
    ["a web page", { status: 200, body: "<html>" }, "configuration", false],
    ["a redirect", { status: 308, headers: { location: "/elsewhere" } }, "configuration", false],
  ])("%s", async (_name, answer, expected, acted) => {
    provider.answerNext(answer);
    expect(await call({ kind })).toMatchObject({ acted, failure: { class: expected } });
  });

  test("an abort hangs up on the provider", async () => {
    provider.answerNext("hang");
    const cancel = new AbortController();
    const outcome = call({ kind }, cancel.signal);
    const request = await provider.waitFor();
    cancel.abort("timeout");
    expect(await outcome).toMatchObject({ kind: "aborted", acted: false });
    await request.closed;
  });

  test("keys and base URLs in the environment are never used", async () => {
    for (const name of ["ANTHROPIC", "OPENAI", "GOOGLE_GENERATIVE_AI"]) {
      vi.stubEnv(`${name}_API_KEY`, "from-the-environment");
      vi.stubEnv(`${name}_BASE_URL`, provider.origin);
    }
    await expect(languageModel({ kind, baseUrl: null, apiKey: null, modelId: "small" })).rejects.toThrow(
      /API key|base URL/,
    );
    await call({ kind, apiKey: null });
    expect(provider.log).toHaveLength(1);
    expect(JSON.stringify(provider.log)).not.toContain("from-the-environment");
  });
});

test("a refused connection is temporary; a failed handshake or a mangled key is configuration", async () => {
  const https = provider.origin.replace("http", "https");
  expect(await call({ baseUrl: https })).toMatchObject({ failure: { class: "configuration" } });
  expect(await call({ apiKey: "sk-…abcd" })).toMatchObject({ failure: { class: "configuration" } });
  await provider.close();
  expect(await call({})).toMatchObject({
    acted: false,
    failure: { class: "temporary", message: expect.stringContaining("ECONNREFUSED") },
  });
});
