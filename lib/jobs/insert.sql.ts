import type { Sql } from "@/lib/db/database";
import { notify } from "@/lib/db/notices";
import type { PlannedJob } from "./job";

/** New jobs, each with its slot and its own conversation. */
export async function insertJobs(sql: Sql, jobs: PlannedJob[]): Promise<void> {
  if (jobs.length === 0) return;
  await sql(
    `with made as (insert into jobs select * from jsonb_populate_recordset(null::jobs, $1::jsonb) returning *),
       placed as (insert into slots select * from jsonb_populate_recordset(null::slots, $1::jsonb))
     insert into conversations (id, "ownerId", "jobId", title) select "conversationId", "ownerId", id, name from made`,
    [JSON.stringify(jobs.map((job) => ({ ...job, jobId: job.id })))],
  );
  await notify(sql, "slotsChanged", "0");
}
