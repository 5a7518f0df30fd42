import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { type LoopbackServer, type ReceivedRequest, startLoopback } from "@/e2e/stand-ins/loopback";
import { modelError, startModel } from "@/e2e/stand-ins/model";
import { PROVIDER_KINDS, type ProviderKind } from "@/lib/models/definitions";
import { listModels } from "./list-models";
import { probeModel } from "./probe";

const signal = new AbortController().signal;

let provider: LoopbackServer<ReceivedRequest>;
beforeEach(async () => void (provider = await startLoopback((request) => request)));
afterEach(() => provider.close());

function list(kind: ProviderKind): Promise<string[]> {
  return listModels({ kind, baseUrl: provider.origin, apiKey: " key\n" }, signal);
}

test.each(PROVIDER_KINDS)("a probe of %s gives the reply or the failure", async (kind) => {
  const model = await startModel();
  onTestFinished(() => model.close());
  const access = { kind, baseUrl: `${model.url}/`, apiKey: "key", modelId: "small" };
  model.replyNext("OK", modelError(401, "Wrong key"));
  expect(await probeModel(access, signal)).toEqual({ ok: true, reply: "OK" });
  expect(await probeModel(access, signal)).toMatchObject({ ok: false, failure: { class: "configuration" } });
  expect(await probeModel(access, AbortSignal.abort())).toMatchObject({
    ok: false,
    failure: { class: "temporary" },
  });
});

const WITH_IDS = { data: [{ id: "small" }, { id: "large" }] };
const FROM_GOOGLE = {
  models: [
    { name: "models/small", supportedGenerationMethods: ["generateContent"] },
    { name: "models/embedder", supportedGenerationMethods: ["embedContent"] },
    { name: "models/large" },
  ],
};

test.each<[ProviderKind, string, Record<string, string>, object]>([
  ["anthropic", "/v1/models?limit=1000", { "x-api-key": "key", "anthropic-version": "2023-06-01" }, WITH_IDS],
  ["openai", "/v1/models", { authorization: "Bearer key" }, WITH_IDS],
  ["openai-compatible", "/v1/models", { authorization: "Bearer key" }, WITH_IDS.data],
  ["google", "/v1beta/models?pageSize=1000", { "x-goog-api-key": "key" }, FROM_GOOGLE],
])("%s lists its models at %s", async (kind, path, headers, body) => {
  provider.answerNext({ status: 200, body: JSON.stringify(body) });
  expect(await list(kind)).toEqual(["large", "small"]);
  expect(provider.log).toMatchObject([{ method: "GET", path, headers }]);
});

test("a server with no models has an empty list", async () => {
  provider.answerNext({ status: 200, body: '{"object":"list","data":null}' });
  expect(await list("openai-compatible")).toEqual([]);
});

test("a list that cannot be had is a problem that names the cause", async () => {
  provider.answerNext(
    { status: 401, body: '{"error":{"message":"Wrong key"}}' },
    { status: 200, body: "<html>" },
    "cut",
  );
  await expect(list("openai")).rejects.toMatchObject({
    code: "invalid-input",
    message: expect.stringContaining("401: Wrong key"),
  });
  await expect(list("openai")).rejects.toThrow("base URL");
  await expect(list("openai")).rejects.toMatchObject({ name: "Problem", code: "unavailable" });
});
