import { expect, onTestFinished, test, vi } from "vitest";
import { startLoopback } from "@/e2e/stand-ins/loopback";
import type { ProviderKind } from "@/lib/models/definitions";
import { OFFICIAL_BASE_URLS } from "./base-url";
import { runLoop } from "./loop";
import type { Progress } from "./progress";

// As version 0.2.0 stored them for a run that waits for approval. Never regenerate these.
const STORED = {
  chat: '{"instructions":"Be brief.","messages":[{"role":"user","content":"Go"},{"role":"assistant","content":[{"type":"tool-call","toolCallId":"one","toolName":"Act","input":{"n":1}}]}],"steps":[[{"id":"one","name":"Act","input":{"n":1}}]],"answered":0,"transcript":[]}',
  compatible:
    '{"instructions":"Be brief.","messages":[{"role":"user","content":"Go"},{"role":"assistant","content":[{"type":"reasoning","text":"Hm."},{"type":"tool-call","toolCallId":"one","toolName":"Act","input":{"n":1}}]}],"steps":[[{"id":"one","name":"Act","input":{"n":1}}]],"answered":0,"transcript":[]}',
  anthropic:
    '{"instructions":"Be brief.","messages":[{"role":"user","content":"Go"},{"role":"assistant","content":[{"type":"reasoning","text":"Hm.","providerOptions":{"anthropic":{"signature":"the-signature"}}},{"type":"tool-call","toolCallId":"one","toolName":"Act","input":{"n":1}}]}],"steps":[[{"id":"one","name":"Act","input":{"n":1}}]],"answered":0,"transcript":[]}',
  google:
    '{"instructions":"Be brief.","messages":[{"role":"user","content":"Go"},{"role":"assistant","content":[{"type":"tool-call","toolCallId":"3BzTenZdOSaFkHC7","toolName":"Act","input":{"n":1},"providerOptions":{"google":{"thoughtSignature":"the-signature"}}}]}],"steps":[[{"id":"3BzTenZdOSaFkHC7","name":"Act","input":{"n":1}}]],"answered":0,"transcript":[]}',
  responses:
    '{"instructions":"Be brief.","messages":[{"role":"user","content":"Go"},{"role":"assistant","content":[{"type":"reasoning","text":"","providerOptions":{"openai":{"itemId":"rs_1","reasoningEncryptedContent":"the-signature"}}},{"type":"tool-call","toolCallId":"one","toolName":"Act","input":{"n":1},"providerOptions":{"openai":{"itemId":"fc_1"}}}]}],"steps":[[{"id":"one","name":"Act","input":{"n":1}}]],"answered":0,"transcript":[]}',
};

test.each<[keyof typeof STORED, ProviderKind, string]>([
  ["chat", "openai", '"tool_call_id":"one"'],
  ["compatible", "openai-compatible", '"reasoning_content":"Hm."'],
  ["anthropic", "anthropic", '"signature":"the-signature"'],
  ["google", "google", '"thoughtSignature":"the-signature"'],
  ["responses", "openai", '{"type":"item_reference","id":"rs_1"}'],
])("a run that was stored with %s messages carries on", async (api, kind, kept) => {
  const provider = await startLoopback(({ body }) => body);
  onTestFinished(() => provider.close());
  provider.answerAlways({ status: 503 });
  const baseUrl = `${provider.origin}/v1`;
  if (api === "responses") {
    const { openai } = OFFICIAL_BASE_URLS;
    OFFICIAL_BASE_URLS.openai = baseUrl;
    onTestFinished(() => void (OFFICIAL_BASE_URLS.openai = openai));
  }
  const call = vi.fn(() => Promise.resolve({ output: "Acted" }));
  await runLoop({
    model: { kind, baseUrl, apiKey: "key", modelId: "small" },
    progress: JSON.parse(STORED[api]) as Progress,
    tools: { definitions: [{ name: "Act", description: "Acts.", inputSchema: { type: "object" } }], call },
    signal: new AbortController().signal,
  });
  expect(call).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ input: { n: 1 } }),
    expect.anything(),
  );
  expect(provider.log).toHaveLength(1);
  for (const part of ["Be brief.", kept, "Acted"]) expect(provider.log[0]).toContain(part);
});
