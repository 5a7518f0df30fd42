import type { Sql } from "@/lib/db/database";
import type { DeliveryStatus } from "./definitions";

interface DeliveryRecord {
  id: string;
  runId: string;
  channelId: string | null;
  conversationId: string | null;
  status: DeliveryStatus;
  failures: number;
  unknownSends: number;
  parts: number | null;
  partsSent: number;
  error: string | null;
  nextAttemptAt: Date | null;
  deliveredAt: Date | null;
}

/** Where each run's result went: the channel that it is routed to, or else its conversation. */
export async function deliveriesOfRuns(sql: Sql, runIds: string[]): Promise<Map<string, DeliveryRecord[]>> {
  const records = await sql<DeliveryRecord>(
    `select coalesce(d.id, m.id) as id, run.id as "runId", d."channelId", m."conversationId",
       coalesce(d.status, 'delivered') as status, coalesce(d.failures, 0) as failures,
       coalesce(d."unknownSends", 0) as "unknownSends", d.parts, coalesce(d."partsSent", 0) as "partsSent", d.error,
       case when d.status = 'pending' then d."nextAttemptAt" end as "nextAttemptAt",
       case when d.id is null then m."createdAt" else d."deliveredAt" end as "deliveredAt"
     from unnest($1::uuid[]) as run(id)
     left join deliveries d on d."runId" = run.id
     left join messages m on m.id = run.id
     where coalesce(d.id, m.id) is not null`,
    [runIds],
  );
  return Map.groupBy(records, (record) => record.runId);
}
