import type { TranscriptEntry } from "@/lib/agent/transcript";
import type { Sql } from "@/lib/db/database";

/**
 * Stores a run's calls so far. False once the run was cancelled, or its worker was given up for dead: it must
 * then not act. One statement does both, so no call is made without its record.
 */
export async function saveTranscript(
  sql: Sql,
  run: { id: string; claim: string },
  transcript: TranscriptEntry[],
): Promise<boolean> {
  const held = await sql(
    `update runs set transcript = $3 where id = $1 and claim = $2 and status = 'running' returning true`,
    [run.id, run.claim, JSON.stringify(transcript)],
  );
  return held.length > 0;
}

/** A dry run keeps its calls in memory, and asks only whether it may still act. */
export async function isDryRunHeld(sql: Sql, { id, claim }: { id: string; claim: string }): Promise<boolean> {
  const held = await sql("select true from dry_runs where id = $1 and claim = $2 and status = 'running'", [
    id,
    claim,
  ]);
  return held.length > 0;
}
