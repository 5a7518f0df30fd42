import { z } from "zod";
import { parseJson } from "@/lib/base/objects";
import { Problem } from "@/lib/base/problem";
import type { Answer } from "@/lib/network/exchange";
import type { ProviderKind } from "@/lib/models/definitions";
import { failureOf, failureOfAnswer, type ModelFailure } from "./failure";
import { connectionOf, type ProviderAccess } from "./model";
import { TOO_SLOW } from "./probe";
import { askProvider } from "./provider-fetch";

const withIds = z.array(z.object({ id: z.string() })).transform((models) => models.map(({ id }) => id));

const googleModel = z.object({
  name: z.string(),
  supportedGenerationMethods: z.array(z.string()).optional(),
});

const modelList = z.union([
  withIds,
  // Ollama gives null for the list until a model has been pulled.
  z.object({ data: withIds.nullable() }).transform(({ data }) => data ?? []),
  z
    .object({ models: z.array(googleModel) })
    .transform(({ models }) =>
      models
        .filter((model) => model.supportedGenerationMethods?.includes("generateContent") ?? true)
        .map(({ name }) => name.replace(/^models\//, "")),
    ),
]);

/** The ids of the provider's models, sorted. Throws a Problem that names the cause. */
export async function listModels(access: ProviderAccess, signal: AbortSignal): Promise<string[]> {
  const { baseURL, apiKey } = connectionOf(access);
  const { query, headers } = listRequest(access.kind, apiKey);
  let answer: Answer;
  try {
    answer = await askProvider(`${baseURL}/models${query}`, { headers, signal });
  } catch (error) {
    throw problemOf(signal.aborted ? TOO_SLOW : failureOf(error, apiKey));
  }
  const body = parseJson(answer.body.toString());
  const ids = answer.status < 300 ? modelList.safeParse(body).data : undefined;
  if (!ids) throw problemOf(failureOfAnswer({ ...answer, body }, apiKey));
  return [...new Set(ids)].sort();
}

/** Anthropic and Google page their lists; their largest page holds many times the models that they have. */
function listRequest(kind: ProviderKind, apiKey: string): { query: string; headers: Record<string, string> } {
  switch (kind) {
    case "anthropic":
      return { query: "?limit=1000", headers: { "x-api-key": apiKey, "anthropic-version": "2023-06-01" } };
    case "google":
      return { query: "?pageSize=1000", headers: { "x-goog-api-key": apiKey } };
    default:
      return { query: "", headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {} };
  }
}

function problemOf({ class: kind, message }: ModelFailure): Problem {
  return new Problem(kind === "temporary" ? "unavailable" : "invalid-input", message);
}
