import type { Sql } from "@/lib/db/database";
import { addUsage, type UsageEntry } from "@/lib/usage/record.sql";

/** What one model call used, in a stage that goes on. */
export interface StepUsage extends UsageEntry {
  runId: string;
  claim: string;
  /** What its run had used until then. */
  tokensBefore: number;
}

/** Adds each step to its run and to Usage. A repeat finds the run past `tokensBefore`, and adds nothing. */
export async function addStepUsage(sql: Sql, steps: StepUsage[], day: string): Promise<void> {
  const written = await sql<{ id: string }>(
    `update runs r set model = s.model,
       "inputTokens" = r."inputTokens" + s."inputTokens", "outputTokens" = r."outputTokens" + s."outputTokens",
       cost = case when s."tokensBefore" = 0 then s.cost else r.cost + s.cost end
     from json_to_recordset($1::json) as s("runId" uuid, claim uuid, "tokensBefore" int, model text,
       "inputTokens" int, "outputTokens" int, cost float8)
     where r.id = s."runId" and r.claim = s.claim and r."inputTokens" + r."outputTokens" = s."tokensBefore"
     returning r.id`,
    [JSON.stringify(steps)],
  );
  const ids = new Set(written.map(({ id }) => id));
  await addUsage(
    sql,
    steps.filter(({ runId }) => ids.has(runId)),
    day,
  );
}
