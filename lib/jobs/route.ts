import type { Configuration } from "@/lib/configuration/configuration";
import type { Job } from "@/lib/db/rows";
import { findModel } from "@/lib/models/provider";
import { NOBODY } from "@/lib/policy/actor";
import { unpaidProviderOf } from "./unpaid";
import { unpricedModelOf } from "./budget";

/** A member reaches the notification channel only with a wake-up, and not by making it recur afterwards. */
function notifiesEveryone(job: Job): boolean {
  return job.ownerId === NOBODY || (job.madeInRoom && job.oneShot);
}

/** The route stays as it was saved, unless the job now falls under another rule or its channel is named anew. */
export function routeChannelFor(
  job: Job,
  stored: Job | null,
  namesChannel: boolean,
  { settings }: Configuration,
): string | null {
  const isAsBefore = job.ownerId === stored?.ownerId && notifiesEveryone(job) === notifiesEveryone(stored);
  if (isAsBefore && !namesChannel) return stored.routeChannelId;
  return job.notifyChannelId ?? (notifiesEveryone(job) ? settings.notificationChannelId : null);
}

export function describeRoute(job: Job, { channels }: Configuration): string {
  if (job.routeChannelId === null)
    return job.sharesConversation ? "The conversation it was made in" : "Its own conversation";
  return channels.get(job.routeChannelId)?.name ?? "A removed channel";
}

/** What will not go as its owner may expect, though the job is valid. */
export function warningsAbout(job: Job, configuration: Configuration): string[] {
  const { channels, providers, settings } = configuration;
  const warnings: string[] = [];
  if (notifiesEveryone(job) && job.routeChannelId === null) {
    warnings.push(
      "No notification channel was set when this job was saved, so results go to its own conversation.",
    );
  }
  if (job.routeChannelId !== null && !channels.has(job.routeChannelId)) {
    warnings.push("Its channel was removed. Results stay in its conversation until you choose another.");
  }
  const model = job.prompt === null ? null : findModel(providers, job.model ?? settings.defaultModel);
  if (model && "missing" in model) warnings.push(model.missing);
  const unpaid = unpaidProviderOf(job, configuration);
  if (unpaid) warnings.push(`It is skipped while “${unpaid.name}” refuses for lack of credit.`);
  const unpriced = unpricedModelOf(job, configuration);
  if (unpriced) warnings.push(`Its runs are skipped. ${unpriced.message}`);
  return warnings;
}
