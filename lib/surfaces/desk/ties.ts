import type { Place } from "@/lib/agent/abilities";
import type { Scope } from "@/lib/policy/actor";
import type { JobInput } from "./desk";

/** The scope of a wake-up or a block's job, which name none. */
export function scopeAt({ shared, platform }: Place): Scope {
  return shared && !platform ? "instance" : "personal";
}

/** The conversation that a new job reports to in place of its own, and what it takes from where it is made. */
export function tiesTo(
  place: Place,
  job: Pick<JobInput, "scope" | "notifyChannelId">,
  { isOneShot, reportsHere }: Record<"isOneShot" | "reportsHere", boolean>,
): Pick<Place, "conversationId" | "inherited"> {
  const { platform, conversationId, inherited } = place;
  // Only a block takes the room's channel, and what was said in a room never follows a job out of it.
  if (platform === "room") {
    const notifyChannelId = reportsHere ? inherited?.notifyChannelId : null;
    return { conversationId: null, inherited: inherited && { ...inherited, notifyChannelId } };
  }
  const stays = reportsHere || isOneShot || (platform === "direct" && !job.notifyChannelId);
  const sameAudience = place.shared === (job.scope === "instance");
  return stays && sameAudience && conversationId ? { conversationId, inherited } : { conversationId: null };
}
