import type { Place } from "@/lib/agent/abilities";
import { linkAfter } from "@/lib/jobs/wake-ups";
import { NOBODY } from "@/lib/policy/actor";
import type { StartedRun } from "./start";

/** Where a run stands when it calls an operation. */
export function placeOf({ job }: StartedRun): Place {
  return {
    actorId: job.ownerId,
    via: "run",
    conversationId: job.conversationId,
    shared: job.ownerId === NOBODY,
    byModel: true,
    // With the job's own destination, a follow-up never reaches more people than the job does.
    inherited: {
      model: job.model,
      projectId: job.projectId,
      agent: job.agent,
      timezone: job.timezone,
      notifyChannelId: job.notifyChannelId,
    },
    chain: linkAfter(job),
  };
}
