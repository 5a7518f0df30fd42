import type { Sql } from "@/lib/db/database";

// A run writes a draft, which becomes the note in the transaction that stores the run's success. So the note
// never says that something was reported when it was not. The draft of a run that failed, or that an edit
// overtook, stays beside the note for its owner to see.

/** The note as a run finds it. */
export interface Recalled {
  text: string;
  fromOutside: boolean;
  revision: number;
}

/** For the statement that reads a run. A run that began before its job changed hands sees nothing of the new owner's. */
export function recalledBy(jobId: string, ownerId: string): string {
  return `(select json_build_object('text', m.text, 'fromOutside', m."fromOutside", 'revision', m.revision)
    from memories m where m."jobId" = ${jobId} and (select "ownerId" from jobs where id = m."jobId") = ${ownerId})`;
}

export interface Draft {
  jobId: string;
  ownerId: string;
  runId: string;
  text: string;
  fromOutside: boolean;
}

/** False if the job is gone, or is now someone else's. */
export async function writeDraft(
  sql: Sql,
  { jobId, ownerId, runId, text, fromOutside }: Draft,
): Promise<boolean> {
  const written = await sql(
    `insert into memories ("jobId", draft, "draftRunId", "draftOutside")
     select id, $3, $4, $5 from jobs where id = $1 and "ownerId" = $2 for share
     on conflict ("jobId") do update set draft = $3, "draftRunId" = $4, "draftOutside" = $5 returning true`,
    [jobId, ownerId, text, runId, fromOutside],
  );
  return written.length > 0;
}

/** `revision` is the one that the run's last stage saw. An edit between its stages is told by its time. */
export async function keepDrafts(
  sql: Sql,
  runs: { runId: string; jobId: string; revision: number }[],
  now: number,
): Promise<void> {
  if (runs.length === 0) return;
  await sql(
    `update memories m set text = draft, "fromOutside" = "draftOutside", revision = m.revision + 1, "updatedAt" = $2,
       "runId" = "draftRunId", draft = null, "draftRunId" = null
     from json_to_recordset($1::json) as run("runId" uuid, "jobId" uuid, revision int)
     where m."jobId" = run."jobId" and m."draftRunId" = run."runId" and m.revision = run.revision
       and (m."runId" is not null or m."updatedAt" is null
         or m."updatedAt" <= (select "startedAt" from runs where id = run."runId"))`,
    [JSON.stringify(runs), new Date(now)],
  );
}

const DRAFT_IS_OVER = `not exists (select from runs where id = m."draftRunId" and "finishedAt" is null)`;

/** False if `revision` is given and is not the note's. */
export async function editMemory(
  sql: Sql,
  jobId: string,
  { text, revision }: { text: string; revision?: number },
): Promise<boolean> {
  await sql(`insert into memories ("jobId") values ($1::uuid) on conflict do nothing`, [jobId]);
  const edited = await sql(
    `update memories m set text = $2, "fromOutside" = false, revision = revision + 1, "updatedAt" = clock_timestamp(),
       "runId" = null, draft = case when not ${DRAFT_IS_OVER} then draft end,
       "draftRunId" = case when not ${DRAFT_IS_OVER} then "draftRunId" end
     where "jobId" = $1::uuid and revision = coalesce($3::int, revision) returning true`,
    [jobId, text, revision ?? null],
  );
  return edited.length > 0;
}

export interface Memory extends Recalled {
  updatedAt: Date | null;
  runId: string | null;
  unkept: { runId: string; text: string } | null;
}

export async function readMemory(sql: Sql, jobId: string): Promise<Memory> {
  const [memory] = await sql<Memory>(
    `select text, "fromOutside", revision, "updatedAt", "runId",
       case when draft is not null and ${DRAFT_IS_OVER} then json_build_object('runId', "draftRunId", 'text', draft) end as unkept
     from memories m where "jobId" = $1::uuid`,
    [jobId],
  );
  return memory ?? { text: "", fromOutside: false, revision: 0, updatedAt: null, runId: null, unkept: null };
}
