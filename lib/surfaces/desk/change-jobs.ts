import { Problem } from "@/lib/base/problem";
import { parseSchedule } from "@/lib/schedule";
import { cautionOver } from "./caution";
import { jobAt, type Desk, type Job, type JobInput } from "./desk";
import { idsNamedIn } from "./named-ids";
import { tiesTo } from "./ties";

// Every change by a tool or a block passes through here. In chat and in runs, the tool runner has asked the person
// about whatever needs it. Over MCP and in a model's block nobody can be asked, so such a job is saved paused.

export interface SavedJob {
  job: Job;
  notice?: string;
}

/** A one-shot made in a conversation is a wake-up, and `reportsHere` sends any other job's results there too. */
export async function addJob(desk: Desk, input: JobInput, { reportsHere = false } = {}): Promise<SavedJob> {
  const { operations, place } = desk;
  // A member has no other kind, and whoever asks for a job in a room has already said what is in it.
  if (place.platform !== "room") refusePersonalIfShared(desk, input);
  const me = await operations.me.get();
  const ownZone = me.timezone === me.instanceTimezone ? null : me.timezone;
  const agent = agentFor(desk, input);
  await refuseUnseenSource(desk, input);
  // Also when the model pauses it itself, or it could spare the person the warning.
  const notice = await noticeOver(desk, null, { ...input, agent });

  const isOneShot = typeof input.schedule === "string" && parseSchedule(input.schedule).form === "one-shot";
  const { conversationId, inherited } = tiesTo(place, input, { isOneShot, reportsHere });

  const { holidayCalendarId, projectId, notifyChannelId } = await idsNamedIn(desk, input);
  const job = await operations.jobs.create(
    {
      ...input,
      holidayCalendarId,
      model: input.model ?? inherited?.model,
      projectId: projectId ?? inherited?.projectId,
      agent,
      timezone: input.timezone ?? (inherited?.timezone === undefined ? ownZone : inherited.timezone),
      notifyChannelId: notifyChannelId ?? inherited?.notifyChannelId,
      ...(notice && { enabled: false }),
    },
    { context: { origin: conversationId ? { conversationId, chain: place.chain } : undefined } },
  );
  return { job, notice };
}

/** A new job keeps the agent of the place that it is made in, and so its rules, unless it names another. */
export function agentFor({ place }: Desk, { agent, scope }: JobInput): JobInput["agent"] {
  // An instance job cannot have a personal agent, which a private place may.
  return agent ?? (scope === "instance" && !place.shared ? undefined : place.inherited?.agent);
}

export async function changeJob(desk: Desk, id: string, change: Partial<JobInput>): Promise<SavedJob> {
  const { operations } = desk;
  const before = await jobAt(desk, id);
  refusePersonalIfShared(desk, change);
  await refuseUnseenSource(desk, change);
  const notice = await noticeOver(desk, before, change);
  if (notice && change.enabled && Object.keys(change).length === 1) {
    throw new Problem("forbidden", "Only the person resumes this job. Ask them to press Resume.");
  }

  const job = await operations.jobs.update({
    ...change,
    id,
    // What was judged above must be what is changed.
    revision: before.revision,
    ...(await idsNamedIn(desk, change)),
    ...(notice && { enabled: false }),
  });
  return { job, notice };
}

export async function removeJob(desk: Desk, id: string): Promise<Job> {
  const job = await jobAt(desk, id);
  await desk.operations.jobs.remove({ id });
  return job;
}

async function noticeOver(
  desk: Desk,
  job: Job | null,
  change: Partial<JobInput>,
): Promise<string | undefined> {
  const caution = !desk.place.ruled && (await cautionOver(desk, job, change));
  return caution ? `It is saved paused. ${caution} Read the job, then press Resume.` : undefined;
}

function refusePersonalIfShared({ place }: Desk, { scope }: Partial<JobInput>): void {
  if (!place.shared || scope !== "personal") return;
  throw new Problem(
    "forbidden",
    "Others read this conversation, so only instance jobs are made here.",
    "scope",
  );
}

/** In a shared room, following a personal job would bring its name and its results there. */
async function refuseUnseenSource(desk: Desk, { after }: Partial<JobInput>): Promise<void> {
  if (desk.place.shared && after?.trim()) await jobAt(desk, after);
}
