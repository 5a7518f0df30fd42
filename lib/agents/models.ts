import { findModel, type ChosenModel, type Provider } from "@/lib/models/provider";
import { findAgent, type Agent, type Agents } from "./agent";

export type Models = [ChosenModel, ...ChosenModel[]];

/** The models to ask, in order: the chosen one, else the agent's or the default, and then the agent's fallbacks. */
export function modelsFor(
  { providers, settings }: { providers: Provider[]; settings: { defaultModel: string | null } },
  chosen: string | null | undefined,
  agent: Agent | null,
): Models | { missing: string } {
  const name = chosen ?? agent?.model ?? settings.defaultModel;
  const first = findModel(providers, name);
  if (!agent) return "missing" in first ? first : [first];
  const fallbacks = agent.fallbackModels.filter((other) => other !== name);
  const [found, ...others] = [first, ...fallbacks.map((other) => findModel(providers, other))].filter(
    (model) => "provider" in model,
  );
  return found ? [found, ...others] : (first as { missing: string });
}

/** The same for a job, whose agent may be gone. */
export function modelsOfJob(
  configuration: Parameters<typeof modelsFor>[0] & { agents: Agents },
  job: { ownerId: string; agent: string | null; model: string | null },
): ReturnType<typeof modelsFor> {
  const agent = findAgent(configuration.agents, job.ownerId, job.agent);
  return agent && "missing" in agent ? agent : modelsFor(configuration, job.model, agent);
}
