import type { Configuration } from "@/lib/configuration/configuration";
import type { Tables } from "@/lib/db/store";
import { NOBODY, type Actor } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import type { Vault } from "@/lib/secrets/vault";
import { inheritedBudget, passBudgetToWakeUps, refuseUnpricedModel } from "./budget";
import { boundedTimingOf } from "./bounds";
import { draftJob, type JobChange } from "./draft";
import type { PlannedJob } from "./job";
import { planSlot, withSkip } from "./plan";
import { agentNameOf, refuseBadReferences } from "./references";
import { refuseBeyondRights } from "./refuse-rights";
import { refuseBadTiming } from "./refuse-timing";
import { routeChannelFor } from "./route";
import { refuseRunawayChain } from "./wake-ups";
import { refuseBadWatch, saveWatch } from "./watch";
import { writeJob } from "./write";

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
    return writeJob(saving, stored, { ...stored, ...job, nextRunAt: null });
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
  const saved = await writeJob(
    saving,
    stored,
    withSkip({ ...job, ...planSlot(job, timing, stored, now) }, change.skipNext),
  );
  await saveWatch(saving, stored, job, change);
  return saved;
}
