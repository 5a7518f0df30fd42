import { raiseAlerts } from "@/lib/alerts/alerts.sql";
import { invalid } from "@/lib/base/problem";
import { lockNamed, type Sql } from "@/lib/db/database";
import { lockSlots } from "./slots.sql";

interface Named {
  id: string;
  name: string;
}

/** A job follows only one of its owner's, and never one that follows it in turn. */
export async function refuseBadSource(
  sql: Sql,
  job: { id: string; ownerId: string; after: string },
  { isNew }: { isNew: boolean },
): Promise<void> {
  // Two edits that would close a circle together take turns, and the second sees the first.
  await lockNamed(sql, `followers of ${job.ownerId}`);
  const source = await sql(
    `select true from jobs where id = $1::uuid and "ownerId" = $2::uuid for key share`,
    [job.after, job.ownerId],
  );
  if (source.length === 0) throw invalid("after", "There is no such job among those of this job's owner.");
  // Nothing follows a new job, and walking the chain for each of a file's jobs would take quadratic time.
  if (isNew) return;
  const circle = await sql(
    `with recursive earlier(id) as (select $1::uuid union select j.after from earlier join jobs j using (id))
     select true from earlier where id = $2::uuid`,
    [job.after, job.id],
  );
  if (circle.length === 0) return;
  const cause = job.after === job.id ? "A job cannot follow itself" : "That job already runs after this one";
  throw invalid("after", `${cause}: the runs would go round in a circle.`);
}

/** For a job that is removed or changes hands. Its owner is told of each job that now follows nothing. */
export async function detachFollowers(sql: Sql, source: Named, now: number): Promise<void> {
  const followers = await sql<{ id: string }>("select id from jobs where after = $1::uuid", [source.id]);
  if (followers.length === 0) return;
  await lockSlots(
    sql,
    followers.map(({ id }) => id),
  );
  const detached = await sql<Named & { ownerId: string }>(
    `update jobs set after = null, revision = revision + 1 where after = $1::uuid returning id, name, "ownerId"`,
    [source.id],
  );
  const alerts = detached.map(({ id, name, ownerId }) => ({
    ownerId,
    subjectId: id,
    kind: "stopped" as const,
    runId: null,
    open: false,
    title: `“${name}” no longer runs after “${source.name}”`,
    body: "The job that it followed was removed, or has another owner. Edit it to follow another.",
  }));
  await raiseAlerts(sql, alerts, now);
}

/** The names of the jobs that these follow, by id. */
export async function namesOfSources(
  sql: Sql,
  jobs: { after: string | null; ownerId: string }[],
): Promise<Map<string, string>> {
  const followers = jobs.filter(({ after }) => after !== null);
  if (followers.length === 0) return new Map();
  const sources = await sql<Named>(
    `select id, name from jobs join unnest($1::uuid[], $2::uuid[]) as source(id, "ownerId") using (id, "ownerId")`,
    [followers.map(({ after }) => after), followers.map(({ ownerId }) => ownerId)],
  );
  return new Map(sources.map(({ id, name }) => [id, name]));
}
