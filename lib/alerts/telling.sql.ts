import { firstIdAt } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";
import type { NewAlert } from "./alerts.sql";

const AT_A_TIME = 10_000;

export const ALERTS_ARE_DUE = `coalesce((select min("tellAt") from alerts where "tellAt" is not null) <= now(), false)`;

export interface DueAlert extends NewAlert {
  id: string;
  count: number;
  tellAt: Date;
  toldAt: Date | null;
  toldOn: string | null;
  /** False for a streak that nothing more will come of, though it was never closed. */
  lasts: boolean;
  /** A request for approval that has been answered, or was put in the platform chat that it came of. */
  needless: boolean;
}

export function lockDueAlerts(sql: Sql): Promise<DueAlert[]> {
  return sql(
    `select id, "ownerId", "subjectId", kind, title, body, "runId", count, open, "tellAt", "toldAt", "toldOn",
       open and not exists (select from jobs where id = a."subjectId" and not enabled) and case kind
         when 'missed' then false
         when 'undelivered' then exists (select from channels where id = a."subjectId")
         when 'unheard' then exists (select from bots b join workers w on w.id = b."workerId"
           where b.id::uuid = a."subjectId" and not connected)
         when 'failed' then exists (select from jobs where id = a."subjectId")
           or exists (select from providers where id = a."subjectId")
         else true end as lasts,
       kind = 'approval' and not exists (
         select from approvals p left join conversations c on c.id = p."conversationId"
         where p.id = a."subjectId" and p.status = 'pending' and c."chatKey" is null) as needless
     from alerts a where "tellAt" <= now() order by "tellAt", id limit ${AT_A_TIME} for update skip locked`,
  );
}

/** The owners who have been sent at least `count` messages of alerts since then. */
export async function ownersToldOften(sql: Sql, count: number, since: number): Promise<Set<string>> {
  const owners = await sql<{ ownerId: string }>(
    `select "ownerId" from deliveries where "runId" is null and id >= $1::uuid and "isAlert"
     group by "ownerId" having count(*) >= $2::int`,
    [firstIdAt(since), count],
  );
  return new Set(owners.map(({ ownerId }) => ownerId));
}

export interface Telling extends Pick<DueAlert, "id" | "toldAt" | "toldOn"> {
  tellAt: Date | null;
  /** A reminder makes it unread again. */
  reminded: boolean;
}

export async function recordTellings(sql: Sql, tellings: Telling[]): Promise<void> {
  await sql(
    `update alerts a set "tellAt" = t."tellAt", "toldAt" = t."toldAt", "toldOn" = t."toldOn",
       "readAt" = case when not t.reminded then a."readAt" end
     from json_to_recordset($1::json)
       as t(id uuid, "tellAt" timestamptz, "toldAt" timestamptz, "toldOn" uuid, reminded boolean)
     where a.id = t.id`,
    [JSON.stringify(tellings)],
  );
}

/** For those that are due, and that a restored instance's original may have sent. Reminders go on from now. */
export async function takeAlertsAsTold(sql: Sql, before: Date): Promise<void> {
  await sql(
    `update alerts set "toldAt" = now(), "toldOn" = null, "tellAt" = case when open then now() + interval '1 day' end
     where "tellAt" <= now() and "createdAt" < $1`,
    [before],
  );
}
