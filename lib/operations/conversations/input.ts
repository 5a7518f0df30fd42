import { z } from "zod";
import { findAgent } from "@/lib/agents/agent";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { findModel } from "@/lib/models/provider";
import { NOBODY } from "@/lib/policy/actor";
import { refuseUnknownProject } from "@/lib/projects/project";
import { agentName, atMost, clearable, id, modelName } from "../fields";
import type { OperationContext, Services } from "../operation";

export const conversationInput = z.strictObject({
  title: atMost("A title", LIMITS.nameChars).trim().min(1, "Give it a title.").optional(),
  model: clearable(modelName).describe("“provider/model”; none takes the default."),
  projectId: clearable(id).describe("The project that its files and commands are in."),
  agent: clearable(agentName).describe("The name of an agent: its instructions, models and tool rules."),
});

/** The name as the agent spells it. Throws if this owner has no such agent. */
export async function knownAgent(
  { configuration, store }: Services,
  ownerId: string,
  name?: string | null,
): Promise<string | null | undefined> {
  const agent = name && findAgent((await configuration.current(store.sql)).agents, ownerId, name);
  if (agent && "missing" in agent) throw invalid("agent", agent.missing);
  return agent ? agent.name : name;
}

export async function refuseUnknownModel(
  { configuration, store }: Services,
  name?: string | null,
): Promise<void> {
  const model = name && findModel((await configuration.current(store.sql)).providers, name);
  if (model && "missing" in model) throw invalid("model", model.missing);
}

export async function refuseUnusableProject(
  { configuration, store, actor }: OperationContext,
  ownerId: string,
  projectId?: string | null,
): Promise<void> {
  if (!projectId) return;
  if (ownerId === NOBODY) throw invalid("projectId", "Others read this conversation, so it has no project.");
  refuseUnknownProject((await configuration.current(store.sql)).projects, actor, projectId);
}
