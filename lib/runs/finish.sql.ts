import type { Sql } from "@/lib/db/database";
import type { RunSettings } from "@/lib/settings/definitions";
import type { RunStatus } from "./definitions";
import type { Outcome } from "./run";

export interface OutcomeRow extends Outcome {
  id: string;
  claim: string;
  activeMs: number;
  settings?: RunSettings;
}

/**
 * Stores each outcome once: the write gives up its claim, so a repeat finds nothing to change. A run that was
 * interrupted or cancelled meanwhile keeps that status, and still gains the result and what it cost.
 * The cost is unknown if that of any stage that used tokens is.
 * Gives the status of each run that was written.
 */
export async function storeOutcomes(
  sql: Sql,
  rows: OutcomeRow[],
  now: number,
): Promise<Map<string, RunStatus>> {
  const ifRunning = (column: string, value: string): string =>
    `"${column}" = case when r.status = 'running' then ${value} else r."${column}" end`;
  const written = await sql<{ id: string; status: RunStatus }>(
    `update runs r set claim = null,
       ${ifRunning("status", "o.status")}, ${ifRunning("reason", "o.reason")}, ${ifRunning("error", "o.error")},
       ${ifRunning("retryAt", `o."retryAt"`)},
       ${ifRunning("finishedAt", "case when o.status not in ('queued', 'waiting') then $2::timestamptz end")},
       resumption = case when r.status = 'running' and o.status in ('queued', 'waiting')
         then coalesce(o.resumption, r.resumption) end,
       "readOutside" = r."readOutside" or coalesce(o."readOutside", false),
       output = o.output, truncated = coalesce(o.truncated, false), "activeMs" = o."activeMs", settings = o.settings,
       "checkOutput" = coalesce(o."checkOutput", r."checkOutput"), attempts = coalesce(o.attempts, r.attempts),
       transcript = coalesce(o.transcript, r.transcript), model = coalesce(o.model, r.model),
       "inputTokens" = r."inputTokens" + coalesce(o."inputTokens", 0),
       "outputTokens" = r."outputTokens" + coalesce(o."outputTokens", 0),
       cost = case when coalesce(o."inputTokens" + o."outputTokens", 0) = 0 then r.cost
         when r."inputTokens" + r."outputTokens" = 0 then o.cost else r.cost + o.cost end
     from json_to_recordset($1::json) as o(id uuid, claim uuid, status "RunStatus", reason "RunReason", error text,
       "retryAt" timestamptz, output text, truncated boolean, "activeMs" int, "checkOutput" text, attempts jsonb,
       transcript jsonb, model text, "inputTokens" int, "outputTokens" int, cost float8, settings jsonb,
       resumption text, "readOutside" boolean)
     where r.id = o.id and r.claim = o.claim
     returning r.id, r.status`,
    [JSON.stringify(rows), new Date(now)],
  );
  return new Map(written.map(({ id, status }) => [id, status]));
}
