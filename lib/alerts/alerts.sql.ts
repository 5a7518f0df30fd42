import { newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import type { AlertKind } from "@/lib/db/rows";
import { NOTICES } from "@/lib/db/notices";

export interface NewAlert {
  ownerId: string;
  subjectId: string;
  kind: AlertKind;
  title: string;
  body: string;
  runId: string | null;
  /** False where nothing can follow, as after a one-shot. */
  open: boolean;
}

/**
 * Trouble that goes on raises the count of its streak's alert. Only another kind of trouble is news again.
 * A worker then sends what is news to the owner's alert channel. Titles and bodies are plain text.
 */
export async function raiseAlerts(sql: Sql, alerts: NewAlert[], now: number): Promise<void> {
  if (alerts.length === 0) return;
  const streaks = Map.groupBy(alerts, (alert) => alert.subjectId + alert.ownerId);
  const rows = [...streaks.values()].map((streak) => ({
    ...streak.at(-1),
    id: newId(now),
    count: streak.length,
  }));
  await sql(
    `with raised as (
     insert into alerts (id, "ownerId", "subjectId", kind, title, body, "runId", count, open, "createdAt", "tellAt")
     select *, $2, now() from json_to_recordset($1::json) as alert(id uuid, "ownerId" uuid, "subjectId" uuid,
       kind "AlertKind", title text, body text, "runId" uuid, count int, open boolean)
     order by "subjectId", "ownerId"
     on conflict ("subjectId", "ownerId") where open do update set
       count = alerts.count + excluded.count, kind = excluded.kind, title = excluded.title, body = excluded.body,
       "runId" = excluded."runId", "readAt" = case when alerts.kind = excluded.kind then alerts."readAt" end,
       "toldAt" = case when alerts.kind = excluded.kind then alerts."toldAt" end,
       "tellAt" = case when alerts.kind = excluded.kind then coalesce(alerts."tellAt", now()) else now() end
     returning "tellAt")
     select true from pg_notify('${NOTICES.choresDue}', '') where exists (select from raised where "tellAt" <= now() + interval '1 ms')`,
    [JSON.stringify(rows), new Date(now)],
  );
}

type ClosedStreak = Pick<NewAlert, "ownerId" | "subjectId" | "kind"> & { count: number };

export async function closeStreaks(
  sql: Sql,
  subjectIds: string[],
  ownerIds?: string[],
): Promise<ClosedStreak[]> {
  if (subjectIds.length === 0) return [];
  return sql(
    `update alerts set open = false where open and "subjectId" = any($1::uuid[])
       and ($2::uuid[] is null or "ownerId" = any($2::uuid[]))
     returning "ownerId", "subjectId", kind, count`,
    [subjectIds, ownerIds ?? null],
  );
}

/** Ends a subject's streaks, or only those of `ownerIds`, and tells each owner that had one. */
export async function announceRecovery(
  sql: Sql,
  news: Pick<NewAlert, "subjectId" | "title" | "body">,
  now: number,
  ownerIds?: string[],
): Promise<void> {
  const closed = await closeStreaks(sql, [news.subjectId], ownerIds);
  await raiseAlerts(
    sql,
    closed.map(({ ownerId }) => ({ ...news, ownerId, kind: "recovered", runId: null, open: false })),
    now,
  );
}

export async function removeAlertsBefore(sql: Sql, cutoff: Date): Promise<void> {
  await sql(`delete from alerts where not open and "createdAt" < $1`, [cutoff]);
}
