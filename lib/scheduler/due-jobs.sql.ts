import type { Sql } from "@/lib/db/database";
import type { BoundedJob } from "@/lib/jobs/bounds";
import { CHECK_KIND } from "@/lib/jobs/check";
import type { TimedJob } from "@/lib/jobs/job";
import type { CheckKind } from "@/lib/policy/job-rules";
import type { RoutedJob } from "@/lib/runs/ending";

// Longer texts stay in the database and go through the queue, which bounds a tick's memory.
const LONGEST_INLINE_BYTES = 4_000;

export interface DueJob extends RoutedJob, TimedJob {
  slot: number;
  /** Null for most jobs, which then cost a tick nothing more. */
  bounds: (Omit<BoundedJob, keyof TimedJob> & { skipsSlot: boolean | null }) | null;
  notifyChannelId: string | null;
  checkKind: CheckKind | null;
  projectId: string | null;
  hasPrompt: boolean;
  shortMessage: string | null;
  /** It has an unfinished run. */
  busy: boolean;
}

const BOUNDS = `case when num_nonnulls(j."startsAt", j."endsAt", j."holidayCalendarId", j."jitterSeconds") > 0
    or j."skipDates" <> '{}' or not j."catchUp" or s."skippedSlot" = s."nextRunAt"
  then json_build_object('startsAt', j."startsAt", 'endsAt', j."endsAt", 'holidayCalendarId', j."holidayCalendarId",
    'jitterSeconds', j."jitterSeconds", 'skipDates', j."skipDates", 'catchUp', j."catchUp",
    'skipsSlot', s."skippedSlot" = s."nextRunAt") end`;

/** Read after the slots are locked, in a statement of its own, so that it sees every edit made before. */
export function readDueJobs(sql: Sql, jobIds: string[], now: number): Promise<DueJob[]> {
  return sql(
    `select j.id, j."ownerId", j.name, j.schedule, j.timezone, j.hours, j."oneShot", j.plain, j."conversationId", j."sharesConversation",
       j."routeChannelId", j."notifyChannelId", ${CHECK_KIND} as "checkKind", j.prompt is not null as "hasPrompt",
       j."projectId", case when octet_length(j.message) <= ${LONGEST_INLINE_BYTES} then j.message end as "shortMessage",
       j."maxRuns", j."pauseAfterFailures", ${BOUNDS} as bounds,
       round(date_part('epoch', j."scheduleSetAt") * 1000) as "scheduleSetAt",
       round(date_part('epoch', s."nextRunAt") * 1000) as slot,
       exists (select from runs where "jobId" = j.id and status in ('queued', 'running', 'waiting') offset 0) as busy
     from slots s join jobs j on j.id = s."jobId" where s."jobId" = any($1::uuid[]) and s."nextRunAt" <= $2`,
    [jobIds, new Date(now)],
  );
}
