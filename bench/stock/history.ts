import { newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import { DAY } from "@/lib/schedule/units";
import { dayOf } from "@/lib/usage/day";
import { addUsage } from "@/lib/usage/record.sql";
import type { StockedJob } from "./jobs";

const DAYS = 9;
const RUNS_A_STATEMENT = 10_000;
const USAGE = { model: "bench/steady", runs: 1, inputTokens: 900, outputTokens: 100, cost: 0.004 };

/** Ten runs for each job: nine daily ones, and as many again as there are jobs for the busy member alone. */
export async function stockHistory(sql: Sql, jobs: StockedJob[], busyId: string): Promise<void> {
  const now = Date.now();
  const busy = jobs.filter(({ ownerId }) => ownerId === busyId);
  for (let back = DAYS; back > 0; back--) {
    const frequent = Array.from({ length: Math.ceil(jobs.length / DAYS) }, (_, index) => ({
      jobId: busy[index % busy.length]?.id,
      at: now - back * DAY + Math.floor((index * DAY * DAYS) / jobs.length),
    }));
    const runs = [...jobs.map(({ id, next }) => ({ jobId: id, at: next - back * DAY })), ...frequent]
      .sort((a, b) => a.at - b.at)
      .map((run, index) => ({ ...run, id: newId(run.at), index }));
    for (let from = 0; from < runs.length; from += RUNS_A_STATEMENT)
      await sql(ADD_RUNS, [JSON.stringify(runs.slice(from, from + RUNS_A_STATEMENT)), back > 1]);
    const usage = jobs.map(({ id, ownerId, name }) => ({ ...USAGE, jobId: id, ownerId, name }));
    await addUsage(sql, usage, dayOf(now - (back - 1) * DAY, "UTC"));
  }
  await sql(MARK_CONVERSATIONS);
  await sql(AUDIT_JOBS);
}

// Each has its message. One in five was delivered, one in fifty failed with an alert, and one in a hundred asked first.
const ADD_RUNS = `
  with r as (
    select r.id, r.index, j.id as "jobId", j."ownerId", j.name, j."conversationId", to_timestamp(at / 1000) as slot,
      to_json(j) as job, r.index % 50 = 1 as failed, repeat('All is well. ', 20) as text
    from json_to_recordset($1::json) as r(id uuid, "jobId" uuid, at float8, index int) join jobs j on j.id = r."jobId"
    order by r.id),
  runs as (
    insert into runs (id, "jobId", "ownerId", "jobName", job, trigger, status, reason, output,
      "scheduledFor", "createdAt", "startedAt", "finishedAt")
    select id, "jobId", "ownerId", name, job, 'schedule', (case when failed then 'failed' else 'succeeded' end)::"RunStatus",
      case when failed then 'model'::"RunReason" end, case when not failed then text end, slot, slot, slot, slot from r),
  deliveries as (
    insert into deliveries (id, "runId", "jobId", "lineId", "ownerId", "channelId", text, status, "nextAttemptAt", "deliveredAt")
    select id, id, "jobId", "jobId", "ownerId", (select id from channels where "ownerId" = r."ownerId" limit 1),
      text, 'delivered', slot, slot from r where index % 5 = 0),
  alerts as (
    insert into alerts (id, "ownerId", "subjectId", kind, title, body, "runId", open, "createdAt", "readAt")
    select id, "ownerId", "jobId", 'failed', name || ' failed', 'The model did not answer.', id, false, slot,
      case when $2 then slot end from r where failed),
  approvals as (
    insert into approvals (id, code, "ownerId", "askedBy", "runId", "jobId", tool, input, summary, reason, status, "expiresAt", "decidedAt")
    select id, 'ABCD', "ownerId", name, id, "jobId", 'HttpRequest', '{}', 'POST example.com', 'It sends data.', 'approved', slot, slot
    from r where index % 100 = 2)
  insert into messages (id, "conversationId", kind, text, "createdAt")
  select id, "conversationId", (case when failed then 'failure' else 'result' end)::"MessageKind", text, slot from r`;

// Few are unread, since those take the longest to count.
const MARK_CONVERSATIONS = `
  update conversations c set unread = (title like '%777)')::int,
    "lastMessageAt" = (select max("createdAt") from messages where "conversationId" = c.id)
  where "jobId" is not null`;

const AUDIT_JOBS = `
  insert into audit_entries (id, "actorId", "actorName", via, action, subject, "subjectId", "subjectName", "ownerId", after, "createdAt")
  select j.id, u.id, u.name, 'rest', 'jobs.create', 'job', j.id, j.name, j."ownerId",
    jsonb_build_object('name', j.name, 'schedule', j.schedule, 'prompt', j.prompt), j."createdAt"
  from jobs j join users u on u.id = coalesce((select id from users where id = j."ownerId"), (select id from users where role = 'owner'))`;
