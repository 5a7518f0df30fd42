import { z } from "zod";
import { findAgent } from "@/lib/agents/agent";
import { LIMITS } from "@/lib/base/limits";
import { invalid } from "@/lib/base/problem";
import { refuseUnknownModel } from "@/lib/models/provider";
import { NOBODY } from "@/lib/policy/actor";
import { refuseUnknownProject } from "@/lib/projects/project";
import { agentName, atMost, clearable, id, modelName } from "../fields";
import type { OperationContext } from "../operation";

export const conversationInput = z.strictObject({
  title: atMost("A title", LIMITS.nameChars).trim().min(1, "Give it a title.").optional(),
  model: clearable(modelName).describe("“provider/model”; none takes the default."),
  projectId: clearable(id).describe("The project that its files and commands are in."),
  agent: clearable(agentName).describe("The name of an agent: its instructions, models and tool rules."),
});

type Choices = Omit<z.infer<typeof conversationInput>, "title">;

/** Refuses what the conversation's owner cannot have, and gives the agent's name as the agent spells it. */
export async function checkedChoices(
  { configuration, store, actor }: OperationContext,
  ownerId: string,
  { model, projectId, agent: named }: Choices,
): Promise<Choices> {
  const { providers, projects, agents } = await configuration.current(store.sql);
  refuseUnknownModel(providers, model, "model");
  if (projectId && ownerId === NOBODY)
    throw invalid("projectId", "Others read this conversation, so it has no project.");
  refuseUnknownProject(projects, actor, projectId ?? null);
  const agent = findAgent(agents, ownerId, named);
  if (agent && "missing" in agent) throw invalid("agent", agent.missing);
  return { model, projectId, agent: agent?.name ?? named };
}
