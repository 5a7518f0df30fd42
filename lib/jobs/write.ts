import { keepDeadlineBeforeSlot } from "@/lib/approvals/approvals.sql";
import { nameOwnConversation } from "@/lib/conversations/own-conversation.sql";
import { Prisma, type Job } from "@/lib/db/generated/client";
import { notify } from "@/lib/db/notices";
import { unbindJob } from "@/lib/secrets/bindings.sql";
import { detachFollowers } from "./after.sql";
import { rowOf } from "./draft";
import type { PlannedJob } from "./job";
import { revokeWebhookUrl } from "./webhooks.sql";
import type { Saving } from "./save";

export async function writeJob(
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
    await unbindJob(sql, job.id);
    // What its runs noted stays with those who could see their results.
    await prisma.memory.deleteMany({ where: { jobId: job.id } });
  }
  if (stored?.webhook && !job.webhook) await revokeWebhookUrl(sql, job.id);
  if (stored && job.nextRunAt) await keepDeadlineBeforeSlot(sql, job.id);
  await notify(sql, "slotsChanged", String(job.nextRunAt?.getTime() ?? Infinity));
  return job;
}
