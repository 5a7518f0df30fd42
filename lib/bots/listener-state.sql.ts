import { one, type Sql } from "@/lib/db/database";
import { IS_LIVE } from "@/lib/workers/workers.sql";

export const LISTENER_STATES = ["listening", "connecting", "failing", "no-worker", "off"] as const;

interface Listener {
  state: (typeof LISTENER_STATES)[number];
  botName: string | null;
  error: string | null;
}

/** What a dead worker last wrote of its connection counts for nothing. */
export function listenerOf(sql: Sql, botId: string): Promise<Listener> {
  return one(
    sql(
      `with live as (select id from workers where ${IS_LIVE}),
         held as (select * from bots where id = $1 and "workerId" in (select id from live))
       select (select name from bots where id = $1) as "botName", (select error from held),
         case when not exists (select from live) then 'no-worker'
           when (select connected from held) then 'listening'
           when (select error from held) is not null then 'failing' else 'connecting' end as state`,
      [botId],
    ),
  );
}
