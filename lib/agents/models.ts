import { findModel, type ChosenModel, type Provider } from "@/lib/models/provider";
import type { Agent } from "./agent";

/** The models to ask, in order: the chosen one, else the agent's or the default, and then the agent's fallbacks. */
export function modelsFor(
  { providers, settings }: { providers: Provider[]; settings: { defaultModel: string | null } },
  chosen: string | null | undefined,
  agent: Agent | null,
): [ChosenModel, ...ChosenModel[]] | { missing: string } {
  const name = chosen ?? agent?.model ?? settings.defaultModel;
  const first = findModel(providers, name);
  if (!agent) return "missing" in first ? first : [first];
  const fallbacks = agent.fallbackModels.filter((other) => other !== name);
  const [found, ...others] = [first, ...fallbacks.map((other) => findModel(providers, other))].filter(
    (model) => "provider" in model,
  );
  return found ? [found, ...others] : (first as { missing: string });
}
