import type { LanguageModel } from "ai";
import { invalid } from "@/lib/base/problem";
import { OFFICIAL_BASE_URLS, resolveBaseUrl } from "./base-url";
import type { ProviderKind } from "@/lib/models/definitions";
import { providerFetch } from "./provider-fetch";
import { streamingFetch } from "./streaming-fetch";

export interface ModelAccess {
  kind: ProviderKind;
  baseUrl: string | null;
  apiKey: string | null;
  modelId: string;
}

export type ProviderAccess = Omit<ModelAccess, "modelId">;

/** Both are always strings: given undefined, a provider package would read the process environment. */
interface Connection {
  baseURL: string;
  apiKey: string;
}

// Replaced keys and deleted providers would otherwise stay in memory for good.
const MAX_CACHED_MODELS = 200;
// Some packages build zod schemas for each model instance, which costs nearly as much CPU as a call.
const models = new Map<string, Promise<LanguageModel>>();

export async function languageModel(access: ModelAccess, { streams = false } = {}): Promise<LanguageModel> {
  const key = JSON.stringify([access.kind, access.baseUrl, access.apiKey, access.modelId, streams]);
  let model = models.get(key);
  if (!model) {
    if (models.size >= MAX_CACHED_MODELS) models.clear();
    model = loadProvider(access.kind, connectionOf(access), streams).then((provider) =>
      provider(access.modelId),
    );
    models.set(key, model);
  }
  return model;
}

/** Throws a Problem if no request could succeed. */
export function connectionOf({ kind, baseUrl, apiKey: pastedKey }: ProviderAccess): Connection {
  const baseURL = resolveBaseUrl(kind, baseUrl);
  const apiKey = pastedKey?.trim() ?? "";
  if (!apiKey && baseURL === OFFICIAL_BASE_URLS[kind]) {
    throw invalid("apiKey", "This provider has no API key. Add one under Settings → Models.");
  }
  if (/[^ -~]/.test(apiKey)) {
    throw invalid("apiKey", "The API key holds a line break or a character that no key has. Paste it again.");
  }
  return { baseURL, apiKey };
}

export async function loadProviderPackage(kind: ProviderKind): Promise<void> {
  await loadProvider(kind, { baseURL: "http://unused.invalid", apiKey: "" });
}

async function loadProvider(
  kind: ProviderKind,
  connection: Connection,
  streams = false,
): Promise<(modelId: string) => LanguageModel> {
  const settings = { ...connection, fetch: streams ? streamingFetch : providerFetch };
  switch (kind) {
    case "anthropic":
      return (await import("@ai-sdk/anthropic")).createAnthropic(settings);
    case "google":
      return (await import("@ai-sdk/google")).createGoogle(settings);
    case "openai-compatible":
      return (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({
        ...settings,
        name: "compatible",
        includeUsage: true,
      });
    case "openai": {
      const openai = (await import("@ai-sdk/openai")).createOpenAI(settings);
      // Proxies seldom have the Responses API.
      const official = connection.baseURL === OFFICIAL_BASE_URLS.openai;
      return (modelId) => (official ? openai.responses(modelId) : openai.chat(modelId));
    }
  }
}
