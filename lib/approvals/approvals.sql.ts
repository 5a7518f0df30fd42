import { raiseAlerts } from "@/lib/alerts/alerts.sql";
import { one, type Sql } from "@/lib/db/database";
import type { Settings } from "@/lib/settings/definitions";
import type { ApprovalStatus } from "./definitions";
import { newCode, requestInWords, type ApprovalRequest } from "./request";

// Who decides, and what each failure does:
// - An approval leaves `pending` once, by one update, so of an answer, its expiry and a cancel only one counts.
// - An answer counts only before the deadline by the database's clock, however late the expiry is recorded.
// - A run's approval changes only under the lock on its run, in the transaction that moves the run.

export interface Asker {
  ownerId: string;
  /** The name of the job, or the title of the conversation. */
  askedBy: string;
  run?: { id: string; jobId: string };
  turn?: { id: string; conversationId: string };
}

/** The deadline leaves the job's next slot free. */
function beforeSlotOf(jobId: string): string {
  return `(select "nextRunAt" - interval '1 s' from slots where "jobId" = ${jobId})`;
}

/** Asks the owner, and gives the question as they are sent it. */
export async function openApproval(
  sql: Sql,
  request: ApprovalRequest,
  { ownerId, askedBy, run, turn }: Asker,
  { approvalMinutes, timezone }: Pick<Settings, "approvalMinutes" | "timezone">,
): Promise<string> {
  const { id, tool, input, summary, reason } = request;
  const where = [run?.id, run?.jobId, turn?.id, turn?.conversationId];
  const opened = await one(
    sql<{ code: string; createdAt: Date; expiresAt: Date; zone: string | null }>(
      `insert into approvals (id, code, "ownerId", "askedBy", tool, input, summary, reason,
         "runId", "jobId", "turnId", "conversationId", "expiresAt")
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12,
         least(now() + $13 * interval '1 min', ${beforeSlotOf("$10")}))
       returning code, "createdAt", "expiresAt", (select timezone from users where id = "ownerId") as zone`,
      [id, newCode(), ownerId, askedBy, tool, input, summary, reason, ...where, approvalMinutes],
    ),
  );
  const title = `“${askedBy}” asks to use ${tool}`;
  const body = requestInWords({ ...request, ...opened }, opened.zone ?? timezone);
  await raiseAlerts(
    sql,
    [{ ownerId, subjectId: id, kind: "approval", title, body, runId: run?.id ?? null, open: false }],
    opened.createdAt.getTime(),
  );
  return body;
}

const IN_TIME = `"expiresAt" > clock_timestamp()`;

const CONDITIONS = { approved: IN_TIME, denied: IN_TIME, expired: `not ${IN_TIME}`, cancelled: "true" };

export interface Settled {
  runId: string | null;
  tool: string;
}

/** Ends the pending approvals whose `column` is among `ids`, and gives those that it ended. */
export function settleApprovals(
  sql: Sql,
  column: "id" | "runId" | "turnId",
  ids: string[],
  status: Exclude<ApprovalStatus, "pending">,
): Promise<Settled[]> {
  return sql(
    `with settled as (
       update approvals set status = '${status}', "decidedAt" = clock_timestamp()
       where "${column}" = any($1::uuid[]) and status = 'pending' and ${CONDITIONS[status]}
       returning id, "ownerId", "runId", tool),
     read as (
       update alerts set "readAt" = now(), "tellAt" = null from settled
       where alerts."ownerId" = settled."ownerId" and alerts."subjectId" = settled.id and "readAt" is null)
     select "runId", tool from settled`,
    [ids],
  );
}

/** One that is past its deadline is `expired` here, whether or not that has been recorded. */
export async function statusOfApproval(sql: Sql, id: string): Promise<ApprovalStatus> {
  const [approval] = await sql<{ status: ApprovalStatus; inTime: boolean }>(
    `select status, ${IN_TIME} as "inTime" from approvals where id = $1`,
    [id],
  );
  if (approval?.status === "pending" && !approval.inTime) return "expired";
  return approval?.status ?? "cancelled";
}

/** For an edit that may have brought the job's next slot forward. */
export async function keepDeadlineBeforeSlot(sql: Sql, jobId: string): Promise<void> {
  await sql(
    `update approvals set "expiresAt" = least("expiresAt", ${beforeSlotOf("$1")})
     where "jobId" = $1::uuid and status = 'pending'`,
    [jobId],
  );
}

/** A turn sees to its own, unless its process has died. */
export async function expireChatApprovals(sql: Sql): Promise<void> {
  const overdue = await sql<{ id: string }>(
    `select id from approvals where status = 'pending' and "runId" is null and "expiresAt" <= now()`,
  );
  if (overdue.length > 0)
    await settleApprovals(
      sql,
      "id",
      overdue.map(({ id }) => id),
      "expired",
    );
}

/** Those of runs leave with their runs. */
export async function removeChatApprovalsBefore(sql: Sql, cutoff: Date): Promise<void> {
  await sql(`delete from approvals where "runId" is null and "expiresAt" < $1`, [cutoff]);
}
