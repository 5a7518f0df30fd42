import type { Sql } from "@/lib/db/database";
import { hasCheck } from "@/lib/jobs/check";
import type { JobCopy } from "./run";

export interface Gist {
  /** Its result, or else its error. */
  text: string;
  /** A check, a trigger or a tool gave it content from outside. */
  fromOutside: boolean;
}

/** What these runs came to, by id. The caller has seen that they are visible. */
export async function gistsOfRuns(sql: Sql, ids: string[], mostChars: number): Promise<Map<string, Gist>> {
  const rows = await sql<Gist & Pick<JobCopy, "check" | "watch"> & { id: string }>(
    `select id, left(coalesce(output, error, ''), $2) as text, input is not null or "readOutside" as "fromOutside",
       job->>'check' as check, job->'watch' as watch
     from runs where id = any($1::uuid[])`,
    [ids, mostChars],
  );
  return new Map(
    rows.map((row) => [row.id, { text: row.text, fromOutside: row.fromOutside || hasCheck(row) }]),
  );
}
