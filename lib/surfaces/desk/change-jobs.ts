import { Problem } from "@/lib/base/problem";
import { parseSchedule } from "@/lib/schedule";
import { channelIdOf } from "./channel-names";
import { jobAt, type Desk, type Job, type JobInput } from "./desk";
import { tiesTo } from "./ties";

// Every change by a tool or a block passes through here. Where a model may be acting on someone else's words,
// or has written a shell command, only a person can set the job going.

export interface SavedJob {
  job: Job;
  notice?: string;
}

const UNREAD_CHECK =
  "It is saved paused, because a model wrote its check. Read the command, then press Resume.";
const READ_OUTSIDE =
  "It is saved paused, because the model had read a check's output. Read the job, then press Resume.";

/** A one-shot made in a conversation is a wake-up, and `reportsHere` sends any other job's results there too. */
export async function addJob(desk: Desk, input: JobInput, { reportsHere = false } = {}): Promise<SavedJob> {
  const { operations, place } = desk;
  // A member has no other kind, and whoever asks for a job in a room has already said what is in it.
  if (place.platform !== "room") refusePersonalIfShared(desk, input);
  const me = await operations.me.get();
  const ownZone = me.timezone === me.instanceTimezone ? null : me.timezone;
  // Also when the model pauses it itself, or it could spare the person the warning.
  const notice = cautionOver(desk, input);

  const isOneShot = typeof input.schedule === "string" && parseSchedule(input.schedule).form === "one-shot";
  const { conversationId, inherited } = tiesTo(place, input, { isOneShot, reportsHere });

  const job = await operations.jobs.create(
    {
      ...input,
      model: input.model ?? inherited?.model,
      projectId: input.projectId ?? inherited?.projectId,
      timezone: input.timezone ?? (inherited?.timezone === undefined ? ownZone : inherited.timezone),
      notifyChannelId: (await channelIdOf(desk, input.notifyChannelId)) ?? inherited?.notifyChannelId,
      ...(notice && { enabled: false }),
    },
    { context: { origin: conversationId ? { conversationId, chain: place.chain } : undefined } },
  );
  return { job, notice };
}

export async function changeJob(desk: Desk, id: string, change: Partial<JobInput>): Promise<SavedJob> {
  const { operations, place } = desk;
  const { check, enabled, revision } = await jobAt(desk, id);
  refusePersonalIfShared(desk, change);
  if (change.enabled !== false || Object.keys(change).length > 1) refuseAfterOutsideContent(desk);
  if (place.byModel && change.enabled && !enabled && check !== null && change.check === undefined) {
    throw new Problem(
      "forbidden",
      "Only the person resumes a job that has a check. Ask them to press Resume.",
    );
  }
  const keepsCheck = change.check === check && enabled;
  const notice =
    keepsCheck || (change.enabled === false && !change.check) ? undefined : cautionOver(desk, change);
  const notifyChannelId = await channelIdOf(desk, change.notifyChannelId);
  const job = await operations.jobs.update({
    ...change,
    id,
    // What was judged above must be what is changed.
    revision,
    notifyChannelId,
    ...(notice && { enabled: false }),
  });
  return { job, notice };
}

export async function removeJob(desk: Desk, id: string): Promise<Job> {
  const job = await jobAt(desk, id);
  refuseAfterOutsideContent(desk);
  await desk.operations.jobs.remove({ id });
  return job;
}

function cautionOver({ place }: Desk, { check }: Partial<JobInput>): string | undefined {
  if (!place.byModel) return undefined;
  return check ? UNREAD_CHECK : place.readOutside ? READ_OUTSIDE : undefined;
}

function refuseAfterOutsideContent({ place }: Desk): void {
  if (!place.readOutside) return;
  throw new Problem(
    "forbidden",
    "This conversation holds a check's output, so here a job can only be paused. Ask the person to make the change on the job's page, or in a new chat.",
  );
}

function refusePersonalIfShared({ place }: Desk, { scope }: Partial<JobInput>): void {
  if (!place.shared || scope !== "personal") return;
  throw new Problem(
    "forbidden",
    "Others read this conversation, so only instance jobs are made here.",
    "scope",
  );
}
