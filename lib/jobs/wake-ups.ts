import type { ChainLink } from "@/lib/agent/abilities";
import { Problem } from "@/lib/base/problem";
import { lockNamed } from "@/lib/db/database";
import type { Job } from "@/lib/db/rows";
import { countOf, type Tables } from "@/lib/db/store";

const LONGEST_CHAIN = 10;

/** The conversation that a new job's results go to, in place of one of its own. */
export interface Origin {
  conversationId: string;
  chain?: ChainLink;
}

export function isWakeUp(job: Pick<Job, "oneShot" | "sharesConversation">): boolean {
  return job.oneShot && job.sharesConversation;
}

/** The link for a wake-up that a run of this job sets. */
export function linkAfter(
  job: Pick<Job, "id" | "oneShot" | "sharesConversation" | "chainId" | "wakeUpsBefore">,
): ChainLink {
  return {
    chainId: job.chainId ?? job.id,
    wakeUpsBefore: isWakeUp(job) ? job.wakeUpsBefore + 1 : 0,
    setByJobId: job.id,
  };
}

/** A chain has an end and never forks, so that no run can multiply jobs. */
export async function refuseRunawayChain({ prisma, sql }: Tables, link: ChainLink): Promise<void> {
  if (link.wakeUpsBefore >= LONGEST_CHAIN) {
    throw new Problem(
      "limit-reached",
      `A chain has at most ${LONGEST_CHAIN} wake-ups. Give your result now.`,
    );
  }
  await lockNamed(sql, `chain ${link.chainId}`);
  const waiting = await countOf(
    prisma.Job.where({ chainId: link.chainId, deleteAfter: true }).where(({ id }) => id.neq(link.setByJobId)),
  );
  if (waiting > 0)
    throw new Problem("limit-reached", "A wake-up that this job set is still to come. Set no other.");
}
