import { z } from "zod";
import type { Configuration } from "@/lib/configuration/configuration";
import { actionOf } from "@/lib/jobs/action";
import { namesOfSources } from "@/lib/jobs/after.sql";
import { checkKindOf, watchOf } from "@/lib/jobs/check";
import { JOB_STATUSES } from "@/lib/jobs/definitions";
import { refusalOfJob, statusOf, timingOf, type PlannedJob } from "@/lib/jobs/job";
import { describeRoute, warningsAbout } from "@/lib/jobs/route";
import { isWakeUp } from "@/lib/jobs/wake-ups";
import { lacksPassword } from "@/lib/jobs/watch";
import { NOBODY, scopeOf, SCOPES } from "@/lib/policy/actor";
import { RUN_REASONS, RUN_STATUSES } from "@/lib/runs/definitions";
import { recentRuns } from "@/lib/runs/history.sql";
import { budgetOf } from "@/lib/usage/definitions";
import { NO_PASSWORD } from "@/lib/watches/password";
import type { Services } from "../operation";
import { budgetView } from "../usage/budget";
import { watchView } from "../watches/input";
import { timingView, viewTiming } from "./timing-view";

const text = z.string().nullable();

export const jobView = z.object({
  id: z.string(),
  name: z.string(),
  scope: z.enum(SCOPES),
  owner: z.object({ id: z.string(), name: z.string() }).nullable(),
  schedule: text,
  ...timingView.shape,
  oneShot: z.boolean(),
  wakeUp: z.boolean().describe("A one-shot that resumes the conversation it was made in."),
  timezone: text,
  effectiveTimezone: z.string(),
  hours: text,
  enabled: z.boolean(),
  status: z.enum(JOB_STATUSES),
  problem: text.describe("Why a broken job was set aside."),
  prompt: text,
  message: text,
  skill: text,
  params: text,
  slash: text,
  check: text,
  watch: watchView.nullable(),
  projectId: text,
  model: text,
  agent: text,
  mode: z.enum(["fresh", "continue"]),
  retry: z.enum(["quick", "backoff"]),
  timeoutSeconds: z.number(),
  budget: budgetView,
  deleteAfter: z.boolean(),
  plain: z.boolean(),
  notifyChannelId: text,
  conversationSessionId: z.string(),
  route: z.object({
    conversationId: z.string(),
    ownConversation: z.boolean(),
    channelId: text,
    description: z.string(),
  }),
  warnings: z.array(z.string()),
  recentRuns: z
    .array(
      z.object({
        id: z.string(),
        status: z.enum(RUN_STATUSES),
        reason: z.enum(RUN_REASONS).nullable(),
        scheduledFor: z.date(),
      }),
    )
    .describe("Newest first."),
  revision: z.number().describe("Send it with a change to be told if someone else changed the job first."),
  createdAt: z.date(),
  updatedAt: z.date(),
});

export const savedJobView = jobView.extend({
  webhookUrl: z.string().optional().describe("Shown only by the call that turns `webhook` on."),
});

type JobView = z.infer<typeof jobView>;

export async function viewJobs({ store, configuration }: Services, jobs: PlannedJob[]): Promise<JobView[]> {
  const [current, runs, sources] = await Promise.all([
    configuration.current(store.sql),
    recentRuns(store.sql, jobs),
    namesOfSources(store.sql, jobs),
  ]);
  return jobs.map((job) => ({ ...describe(job, current, sources), recentRuns: runs.get(job.id) ?? [] }));
}

export async function viewJob(services: Services, job: PlannedJob): Promise<JobView> {
  return (await viewJobs(services, [job]))[0] as JobView;
}

function describe(
  job: PlannedJob,
  configuration: Configuration,
  sources: Map<string, string>,
): Omit<JobView, "recentRuns"> {
  return {
    ...job,
    ...viewTiming(job, configuration, sources),
    ...actionOf(job),
    watch: watchOf(job),
    wakeUp: isWakeUp(job),
    budget: budgetOf(job),
    scope: scopeOf(job.ownerId),
    owner: (job.ownerId !== NOBODY && configuration.owners.get(job.ownerId)) || null,
    effectiveTimezone: job.timezone ?? configuration.settings.timezone,
    status: statusOf(job),
    route: {
      conversationId: job.conversationId,
      ownConversation: !job.sharesConversation,
      channelId: job.routeChannelId,
      description: describeRoute(job, configuration),
    },
    warnings: [
      ...missingRights(job, configuration),
      ...(lacksPassword(job, configuration) ? [NO_PASSWORD] : []),
      ...warningsAbout(job, configuration),
    ],
  };
}

/** A role, a limit or a channel may have changed since the job was saved. */
function missingRights(job: PlannedJob, configuration: Configuration): string[] {
  try {
    const timing = timingOf(job, configuration.settings.timezone);
    const refusal = refusalOfJob({ ...job, checkKind: checkKindOf(job), timing }, configuration, Date.now());
    return refusal ? [`It is skipped for lack of a right. ${refusal.message}`] : [];
  } catch {
    // A job that cannot be read has its `problem` to show.
    return [];
  }
}
