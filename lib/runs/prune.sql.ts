import { removeAlertsBefore } from "@/lib/alerts/alerts.sql";
import { removeChatApprovalsBefore } from "@/lib/approvals/approvals.sql";
import { firstIdAt } from "@/lib/base/ids";
import { removeAbandonedConversations, removeMessages } from "@/lib/conversations/messages.sql";
import type { Database } from "@/lib/db/database";
import { removeRunlessDeliveries } from "@/lib/delivery/backlog.sql";
import { removeIdlePaces } from "@/lib/delivery/pace.sql";
import type { Settings } from "@/lib/settings/definitions";
import { removeOldArrivals } from "./triggers/arrivals.sql";

const RUNS_AT_A_TIME = 5_000;

const PRUNABLE = `r."finishedAt" is not null
  and not exists (select from deliveries where "runId" = r.id and status <> 'delivered')`;

const TOO_OLD = `select id from runs r where "finishedAt" < $1 and ${PRUNABLE}`;

// Skipped runs are counted apart, so that a job that polls all day keeps its few results.
const TOO_MANY = `
  select r.id from (
    select id, "finishedAt", row_number() over (partition by "jobId", status = 'skipped' order by id desc) as place
    from runs where "jobId" in (select "jobId" from runs group by 1 having count(*) > $1)) r
  where place > $1 and ${PRUNABLE}`;

/** Removes old runs with their transcripts, deliveries and messages, in transactions that stay short. */
export async function pruneHistory(
  database: Database,
  { retentionDays, retentionRuns }: Pick<Settings, "retentionDays" | "retentionRuns">,
  now: number,
): Promise<void> {
  const cutoff = new Date(now - retentionDays * 86_400_000);
  await removeAll(database, TOO_OLD, cutoff);
  await removeAll(database, TOO_MANY, retentionRuns);
  await removeOldArrivals(database.sql, now);
  await removeAlertsBefore(database.sql, cutoff);
  await removeChatApprovalsBefore(database.sql, cutoff);
  await removeRunlessDeliveries(database.sql, firstIdAt(cutoff.getTime()));
  await removeIdlePaces(database.sql);
  await removeAbandonedConversations(database.sql);
}

async function removeAll(database: Database, selection: string, bound: Date | number): Promise<void> {
  for (;;) {
    const found = await database.sql<{ id: string }>(`${selection} limit ${RUNS_AT_A_TIME * 20}`, [bound]);
    for (let from = 0; from < found.length; from += RUNS_AT_A_TIME) {
      const ids = found.slice(from, from + RUNS_AT_A_TIME).map(({ id }) => id);
      await database.transaction(async (sql) => {
        // Asked again, since someone may have pressed Resend in the meantime.
        const removed = await sql<{ id: string }>(
          `delete from runs r where id = any($1::uuid[]) and ${PRUNABLE} returning id`,
          [ids],
        );
        await removeMessages(
          sql,
          removed.map(({ id }) => id),
        );
      });
    }
    if (found.length < RUNS_AT_A_TIME * 20) return;
  }
}
