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
