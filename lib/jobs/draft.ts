import { newId } from "@/lib/base/ids";
import { without } from "@/lib/base/objects";
import type { Job } from "@/lib/db/rows";
import { ownerIdFor, type Scope } from "@/lib/policy/actor";
import { parseHours, parseSchedule, parseZone, readBounds, type TypedBounds } from "@/lib/schedule";
import type { Budget } from "@/lib/usage/definitions";
import type { WatchInput } from "@/lib/watches/parse";
import { changeAction } from "./action";
import { blankJob } from "./blank";
import { budgetAfter } from "./budget";
import type { PlannedJob } from "./job";
import type { Saving } from "./save";
import { setsScheduleAnew } from "./set-anew";
import type { Origin } from "./wake-ups";
import { changeCheck } from "./watch";

type Derived =
  | "id"
  | "ownerId"
  | "scheduleSetAt"
  | "oneShot"
  | "watch"
  | "conversationId"
  | "routeChannelId"
  | "sharesConversation"
  | "madeInRoom"
  | "chainId"
  | keyof Budget
  | "wakeUpsBefore"
  | "revision";

export type JobChange = Partial<
  Omit<Job, Derived | keyof TypedBounds | "conversationSessionId" | "createdAt" | "updatedAt">
> &
  TypedBounds & {
    skipNext?: boolean;
    scope?: Scope;
    conversationSessionId?: string | null;
    params?: string | null;
    watch?: WatchInput | null;
    budget?: Partial<Budget> | null;
    origin?: Origin;
    madeInRoom?: boolean;
  };

export function rowOf({
  nextRunAt: _next,
  lastSlot: _last,
  problem: _problem,
  held: _held,
  gridFrom: _grid,
  skippedSlot: _skipped,
  runCount: _runs,
  failures: _failures,
  ...job
}: PlannedJob): Job {
  return job;
}

/** The job as it would be after `change`, with what people typed in its clean form. */
export function draftJob(
  { actor, configuration, now }: Saving,
  stored: PlannedJob | null,
  change: JobChange,
): Job {
  const before = stored ? rowOf(stored) : blankJob(actor, now);
  const {
    scope,
    conversationSessionId,
    params: _params,
    skipNext: _skipNext,
    origin,
    budget,
    ...fields
  } = change;
  const given = without(fields, undefined) as Partial<Job>;
  const job: Job = {
    ...before,
    ...given,
    ...changeAction(before, change),
    ...changeCheck(before, change),
    ...budgetAfter(before, budget),
    revision: before.revision + 1,
    updatedAt: new Date(now),
  };

  if (change.timezone) job.timezone = parseZone(change.timezone);
  if (change.hours) job.hours = parseHours(change.hours).text;
  if (change.schedule !== undefined) {
    const schedule = change.schedule === null ? null : parseSchedule(change.schedule);
    job.schedule = schedule?.text ?? null;
    job.oneShot = schedule?.form === "one-shot";
  }
  Object.assign(job, readBounds(change, job.timezone ?? configuration.settings.timezone, now));
  if (stored && setsScheduleAnew(stored, job, { ...change })) job.scheduleSetAt = new Date(now);

  if (scope) job.ownerId = ownerIdFor(actor, scope);
  // Earlier results stay with those who could see them.
  if (stored && job.ownerId !== stored.ownerId) {
    job.conversationId = job.conversationSessionId = newId(now);
    job.sharesConversation = job.madeInRoom = false;
    job.chainId = null;
    job.after = change.after ?? null;
  }
  if (origin) {
    job.conversationId = job.conversationSessionId = origin.conversationId;
    job.sharesConversation = true;
    job.chainId = origin.chain?.chainId ?? null;
    job.wakeUpsBefore = origin.chain?.wakeUpsBefore ?? 0;
  }
  if (conversationSessionId !== undefined && conversationSessionId !== before.conversationSessionId) {
    job.conversationSessionId = conversationSessionId ?? job.conversationId;
  }
  return job;
}
