import type { Sql } from "@/lib/db/database";

/**
 * Notes how the channel's latest send went; `error` is null for one that arrived. In a run of successes it
 * writes once a second, and gives false for the rest.
 */
export async function recordHealth(sql: Sql, channelId: string, error: string | null): Promise<boolean> {
  const written = await sql(
    `update channels set "lastError" = $2::text,
       "lastSentAt" = case when $2::text is null then now() else "lastSentAt" end
     where id = $1::uuid and ("lastError" is distinct from $2::text
       or $2::text is null and coalesce("lastSentAt" < now() - interval '1 s', true))
     returning true`,
    [channelId, error],
  );
  return written.length > 0;
}

export async function isFailing(sql: Sql, channelId: string): Promise<boolean> {
  return (
    (await sql(`select true from channels where id = $1 and "lastError" is not null`, [channelId])).length > 0
  );
}
