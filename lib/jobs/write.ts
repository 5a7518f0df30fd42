import { keepDeadlineBeforeSlot } from "@/lib/approvals/approvals.sql";
import { nameOwnConversation } from "@/lib/conversations/own-conversation.sql";
import type { Job } from "@/lib/db/rows";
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
  const jobs = prisma.Job.select("id");
  if (stored) {
    await jobs.where({ id: job.id }).updateAll(rowOf(job)).firstOrThrow();
    await prisma.Slot.where({ jobId: job.id }).updateAndCount(slot);
  } else {
    await jobs.create(rowOf(job));
    await prisma.Slot.select("jobId").create({ ...slot, jobId: job.id });
  }
  if (!job.sharesConversation && (job.name !== stored?.name || job.conversationId !== stored.conversationId))
    await nameOwnConversation(sql, job);
  if (stored && stored.ownerId !== job.ownerId) {
    await prisma.Handover.where({ jobId: job.id }).deleteAndCount();
    await detachFollowers(sql, stored, now);
    await unbindJob(sql, job.id);
    // What its runs noted stays with those who could see their results.
    await prisma.Memory.where({ jobId: job.id }).deleteAndCount();
  }
  if (stored?.webhook && !job.webhook) await revokeWebhookUrl(sql, job.id);
  if (stored && job.nextRunAt) await keepDeadlineBeforeSlot(sql, job.id);
  await notify(sql, "slotsChanged", String(job.nextRunAt?.getTime() ?? Infinity));
  return job;
}
