import { findAgent } from "@/lib/agents/agent";
import { invalid } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { conversationsOf } from "@/lib/conversations/visible";
import type { Job } from "@/lib/db/rows";
import { countOf } from "@/lib/db/store";
import { refuseUnknownModel } from "@/lib/models/provider";
import { NOBODY } from "@/lib/policy/actor";
import { refuseUnknownProject } from "@/lib/projects/project";
import { findSkill } from "@/lib/skills/skills.sql";
import type { Saving } from "./save";

export async function refuseBadReferences(
  { tables, configuration, actor }: Saving,
  job: Job,
  stored: Job | null,
): Promise<void> {
  if (job.model !== stored?.model) refuseUnknownModel(configuration.providers, job.model, "model");

  if (job.notifyChannelId !== null && job.notifyChannelId !== stored?.notifyChannelId) {
    const owner = configuration.channels.get(job.notifyChannelId)?.ownerId;
    if (owner !== NOBODY && owner !== actor.id) throw invalid("notifyChannelId", "There is no such channel.");
  }

  if (job.projectId !== stored?.projectId) refuseUnknownProject(configuration.projects, actor, job.projectId);

  if (job.skill !== null && (job.skill !== stored?.skill || job.ownerId !== stored.ownerId)) {
    const skill = await findSkill(tables.sql, job.ownerId, job.skill);
    if ("missing" in skill) throw invalid("skill", skill.missing);
  }

  const filing = job.conversationSessionId;
  if (filing !== job.conversationId && filing !== stored?.conversationSessionId) {
    const own = conversationsOf(tables.prisma, [actor.id, job.ownerId]);
    if ((await countOf(own.where({ id: filing }))) === 0) {
      throw invalid("conversationSessionId", "There is no such conversation among your own.");
    }
  }
}

/** As the agent spells it. A change of owner never swaps the agent for another of the same name. */
export function agentNameOf(job: Job, stored: Job | null, { agents }: Configuration): string | null {
  const isKept = job.agent === stored?.agent;
  if (isKept && job.ownerId === stored.ownerId) return job.agent;
  const agent = findAgent(agents, job.ownerId, job.agent);
  if (!agent) return null;
  if (isKept && agent !== findAgent(agents, stored.ownerId, job.agent)) {
    throw invalid(
      "agent",
      `The agent “${job.agent}” is not shared. Give the job a shared agent, or none, first.`,
    );
  }
  if ("missing" in agent) throw invalid("agent", agent.missing);
  return agent.name;
}
