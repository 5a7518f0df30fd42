import type { Sql } from "@/lib/db/database";
import { DEFAULT_SETTINGS } from "@/lib/settings/definitions";

const INTERVAL = `coalesce((settings->>'heartbeatSeconds')::int, ${DEFAULT_SETTINGS.heartbeatSeconds}) * interval '1 s'`;

export const PING_IS_DUE = `exists (select from instance where settings ? 'heartbeatUrl' and not exists (
  select from pings where url = settings->>'heartbeatUrl' and "sentAt" > now() - ${INTERVAL}))`;

/** True for one caller in each interval. */
export async function claimPing(sql: Sql, url: string): Promise<boolean> {
  const claimed = await sql(
    `with forgotten as (delete from pings where url <> $1)
     insert into pings (url, "sentAt") values ($1, now())
     on conflict (url) do update set "sentAt" = now() where pings."sentAt" <= now() - (select ${INTERVAL} from instance)
     returning true`,
    [url],
  );
  return claimed.length > 0;
}

export async function recordPing(sql: Sql, url: string, error: string | null): Promise<void> {
  await sql("update pings set error = $2 where url = $1", [url, error]);
}
