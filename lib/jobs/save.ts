import { findAgent } from "@/lib/agents/agent";
import { keepDeadlineBeforeSlot } from "@/lib/approvals/approvals.sql";
import { invalid, Problem } from "@/lib/base/problem";
import type { Configuration } from "@/lib/configuration/configuration";
import { nameOwnConversation } from "@/lib/conversations/own-conversation.sql";
import { conversationsOf } from "@/lib/conversations/visible";
import { lockNamed } from "@/lib/db/database";
import { Prisma, type Job } from "@/lib/db/generated/client";
import { notify } from "@/lib/db/notices";
import type { Tables } from "@/lib/db/store";
import { findModel } from "@/lib/models/provider";
import { NOBODY, type Actor } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import { refuseUnknownProject } from "@/lib/projects/project";
import type { Timing } from "@/lib/schedule";
import { unbindJob } from "@/lib/secrets/bindings.sql";
import type { Vault } from "@/lib/secrets/vault";
import { findSkill } from "@/lib/skills/skills.sql";
import { inheritedBudget, passBudgetToWakeUps, refuseUnpricedModel } from "./budget";
import { detachFollowers } from "./after.sql";
import { boundedTimingOf } from "./bounds";
import { checkKindOf } from "./check";
import { draftJob, rowOf, type JobChange } from "./draft";
import { refusalOfJob, type PlannedJob } from "./job";
import { planSlot, withSkip } from "./plan";
import { refuseBadTiming } from "./refuse-timing";
import { routeChannelFor } from "./route";
import { refuseRunawayChain } from "./wake-ups";
import { revokeWebhookUrl } from "./webhooks.sql";
import { refuseBadWatch, saveWatch } from "./watch";

export interface Saving {
  tables: Tables;
  configuration: Configuration;
  vault: Vault;
  actor: Actor;
  now: number;
  /** Takes a new job that has passed every check, in place of its being written now. */
  defer?: (job: PlannedJob) => void;
}

/** The one way that a job is created or changed. For a stored job, the caller holds the lock on its slot. */
export async function saveJob(
  saving: Saving,
  stored: PlannedJob | null,
  change: JobChange,
): Promise<PlannedJob> {
  const { actor, configuration, now } = saving;
  const job = draftJob(saving, stored, change);
  const onlyPausesOrResumes = Object.entries(change).every(
    ([key, value]) => key === "enabled" || value === undefined,
  );
  if (!onlyPausesOrResumes && (job.ownerId === NOBODY || stored?.ownerId === NOBODY)) {
    demand(actor, "instanceJobs", "scope");
  }
  // Pausing always works, even on a job that is broken or breaks a rule.
  if (stored && onlyPausesOrResumes && !job.enabled) {
    return write(saving, stored, { ...stored, ...job, nextRunAt: null });
  }

  const timing = boundedTimingOf(job, configuration);
  refuseBadWatch(job, change, configuration);
  await refuseBadReferences(saving, job, stored);
  await refuseBadTiming(saving, job, timing, stored);
  job.agent = agentNameOf(job, stored, configuration);
  await refuseBeyondRights(saving, job, timing, stored);
  if (change.origin?.chain)
    Object.assign(job, await inheritedBudget(saving.tables, change.origin.chain.setByJobId));
  refuseUnpricedModel(job, stored, configuration);
  if (stored) await passBudgetToWakeUps(saving.tables, job, stored);
  if (change.origin?.chain) await refuseRunawayChain(saving.tables, change.origin.chain);
  job.routeChannelId = routeChannelFor(job, stored, change.notifyChannelId !== undefined, configuration);
  const saved = await write(
    saving,
    stored,
    withSkip({ ...job, ...planSlot(job, timing, stored, now) }, change.skipNext),
  );
  await saveWatch(saving, stored, job, change);
  return saved;
}

async function refuseBadReferences(
  { tables, configuration, actor }: Saving,
  job: Job,
  stored: Job | null,
): Promise<void> {
  const model =
    job.model !== null && job.model !== stored?.model && findModel(configuration.providers, job.model);
  if (model && "missing" in model) throw invalid("model", model.missing);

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
    const where = { id: filing, ...conversationsOf([actor.id, job.ownerId]) };
    if ((await tables.prisma.conversation.count({ where })) === 0) {
      throw invalid("conversationSessionId", "There is no such conversation among your own.");
    }
  }
}

/** As the agent spells it. A change of owner never swaps the agent for another of the same name. */
function agentNameOf(job: Job, stored: Job | null, { agents }: Configuration): string | null {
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

async function refuseBeyondRights(
  { tables, configuration, now }: Saving,
  job: Job,
  timing: Timing,
  stored: Job | null,
): Promise<void> {
  const refusal = refusalOfJob({ ...job, checkKind: checkKindOf(job), timing }, configuration, now);
  if (refusal) throw new Problem("forbidden", refusal.message, refusal.field);

  if (job.ownerId === NOBODY || job.ownerId === stored?.ownerId) return;
  // Requests that arrive together must not each see room for one more.
  await lockNamed(tables.sql, `jobs of ${job.ownerId}`);
  const most = configuration.settings.jobsPerAccount;
  if ((await tables.prisma.job.count({ where: { ownerId: job.ownerId } })) >= most) {
    throw new Problem(
      "limit-reached",
      `An account has at most ${most} personal jobs. Remove one, or ask an admin to raise jobsPerAccount.`,
    );
  }
}

async function write(
  { tables: { prisma, sql }, now, defer }: Saving,
  stored: Job | null,
  job: PlannedJob,
): Promise<PlannedJob> {
  if (defer && !stored) {
    defer(job);
    return job;
  }
  const { ownerId, nextRunAt, gridFrom, skippedSlot, runCount, failures, problem, held } = job;
  const slot = { ownerId, nextRunAt, gridFrom, skippedSlot, runCount, failures, problem, held };
  const row = { ...rowOf(job), watch: job.watch ?? Prisma.DbNull };
  const select = { id: true };
  if (stored)
    await prisma.job.update({
      where: { id: job.id },
      data: { ...row, slot: { update: slot } },
      select,
    });
  else await prisma.job.create({ data: { ...row, slot: { create: slot } }, select });
  if (!job.sharesConversation && (job.name !== stored?.name || job.conversationId !== stored.conversationId))
    await nameOwnConversation(sql, job);
  if (stored && stored.ownerId !== job.ownerId) {
    await prisma.handover.deleteMany({ where: { jobId: job.id } });
    await detachFollowers(sql, stored, now);
  }
  if (stored?.webhook && !job.webhook) await revokeWebhookUrl(sql, job.id);
  if (stored && stored.ownerId !== job.ownerId) await unbindJob(sql, job.id);
  // What its runs noted stays with those who could see their results.
  if (stored && stored.ownerId !== job.ownerId) await prisma.memory.deleteMany({ where: { jobId: job.id } });
  if (stored && job.nextRunAt) await keepDeadlineBeforeSlot(sql, job.id);
  await notify(sql, "slotsChanged", String(job.nextRunAt?.getTime() ?? Infinity));
  return job;
}
