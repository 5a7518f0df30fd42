import { raiseAlerts } from "@/lib/alerts/alerts.sql";
import { firstIdAt, newId } from "@/lib/base/ids";
import type { Sql } from "@/lib/db/database";

const MOST_WAITING = 50;

export interface Undelivered {
  id: string;
  runId: string | null;
  ownerId: string;
  error: string | null;
}

/** However many results a channel fails, each owner has one alert about it. */
export async function alertUndelivered(
  sql: Sql,
  channel: { id: string; name: string },
  deliveries: Undelivered[],
  now: number,
): Promise<void> {
  const alerts = (await withoutAlerts(sql, deliveries)).map(({ runId, ownerId, error }) => ({
    ownerId,
    subjectId: channel.id,
    kind: "undelivered" as const,
    title: `Results are not reaching ${channel.name}`,
    body: `${error ?? ""} Nothing is lost: Resend, in History or under Channels, sends what was parked.`,
    runId,
    open: true,
  }));
  await raiseAlerts(sql, alerts, now);
}

/** An alert that cannot be delivered must not breed another. */
async function withoutAlerts(sql: Sql, deliveries: Undelivered[]): Promise<Undelivered[]> {
  const runless = deliveries.flatMap(({ id, runId }) => (runId === null ? id : []));
  if (runless.length === 0) return deliveries;
  const alerts = await sql<{ id: string }>(
    `select id from deliveries where id = any($1::uuid[]) and "isAlert"`,
    [runless],
  );
  return deliveries.filter((delivery) => !alerts.some(({ id }) => id === delivery.id));
}

/** Counts what has failed and what is held up behind a failure, but not a burst that has yet to be tried. */
export function parkOverflow(sql: Sql, channelId: string): Promise<Undelivered[]> {
  return sql(
    `update deliveries set status = 'parked', error = concat_ws(' ', error, $2::text)
     where status::text = 'pending' and id = any(array(
       select id from deliveries where "channelId" = $1 and status = 'pending' and "lineId" = any(array(
         select "lineId" from deliveries where "channelId" = $1 and status = 'pending' and failures > 0))
       order by position desc offset ${MOST_WAITING}))
     returning id, "runId", "ownerId", error`,
    [channelId, `It was parked because ${MOST_WAITING} newer results were waiting on the channel.`],
  );
}

export async function parkAllWaiting(sql: Sql, channelId: string, now: number = Date.now()): Promise<void> {
  const parked = await sql<Undelivered>(
    `update deliveries set status = 'parked', error = 'Its channel was removed.'
     where "channelId" = $1::uuid and status = 'pending' returning id, "runId", "ownerId", error`,
    [channelId],
  );
  await alertUndelivered(sql, { id: channelId, name: "a removed channel" }, parked, now);
}

export async function parkDeliveriesFromBackup(sql: Sql, restoredAt: Date, now: number): Promise<void> {
  const parked = await sql<Undelivered>(
    `update deliveries set status = 'parked', claim = null, "workerId" = null,
       error = 'It was unsent in the backup, and the original instance may have sent it since.'
     where status in ('pending', 'sending') and id < $1::uuid returning id, "runId", "ownerId", error`,
    [firstIdAt(restoredAt.getTime())],
  );
  const subjectId = newId(now);
  const alerts = (await withoutAlerts(sql, parked)).map(({ runId, ownerId }) => ({
    ownerId,
    subjectId,
    runId,
    kind: "undelivered" as const,
    open: false,
    title: "Messages were parked after a restore",
    body: "They were unsent in the backup, and the original instance may have sent them since. Resend, in History or under Channels, sends them.",
  }));
  await raiseAlerts(sql, alerts, now);
}
