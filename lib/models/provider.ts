import { invalid } from "@/lib/base/problem";
import type { ProviderKind } from "./definitions";

/** US dollars a million tokens. */
export interface Price {
  input: number;
  output: number;
}

export interface Provider {
  id: string;
  name: string;
  kind: ProviderKind;
  baseUrl: string | null;
  apiKey: string | null;
  models: string[];
  prices: Record<string, Price>;
  maxConcurrent: number | null;
  /** The model that it refused for lack of credit, while its jobs are held for that. */
  unpaidModel: string | null;
}

export interface ChosenModel {
  provider: Provider;
  modelId: string;
}

export function modelNames(provider: { name: string; models: readonly string[] }): string[] {
  return provider.models.map((modelId) => `${provider.name}/${modelId}`);
}

/** Finds `provider/model`, or says what is missing. A model's id may itself hold slashes. */
export function findModel(providers: Provider[], name: string | null): ChosenModel | { missing: string } {
  if (providers.length === 0)
    return { missing: "No model provider is set up. Add one under Settings → Models." };
  if (name === null) return { missing: "No default model is set. Choose one under Settings → Models." };
  for (const provider of providers) {
    const modelId = name.slice(provider.name.length + 1);
    if (name.startsWith(`${provider.name}/`) && provider.models.includes(modelId))
      return { provider, modelId };
  }
  const offered = providers.flatMap(modelNames).slice(0, 10).join(", ");
  return { missing: `There is no model “${name}”. Choose one under Settings → Models, such as: ${offered}.` };
}

/** For a model that someone is naming. None needs no check. */
export function refuseUnknownModel(
  providers: Provider[],
  name: string | null | undefined,
  field: string,
): void {
  const model = name && findModel(providers, name);
  if (model && "missing" in model) throw invalid(field, model.missing);
}

/** Null for a model with no price, which is unknown rather than free. */
export function priceOf({ provider, modelId }: ChosenModel): Price | null {
  return Object.hasOwn(provider.prices, modelId) ? (provider.prices[modelId] as Price) : null;
}

export function costAt(price: Price, usage: { inputTokens: number; outputTokens: number }): number {
  return (usage.inputTokens * price.input + usage.outputTokens * price.output) / 1_000_000;
}

export function costOf(
  model: ChosenModel,
  usage: { inputTokens: number; outputTokens: number },
): number | null {
  const price = priceOf(model);
  return price && costAt(price, usage);
}
