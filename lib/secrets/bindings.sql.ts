import { raiseAlerts } from "@/lib/alerts/alerts.sql";
import type { Sql } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";

/** For a job that changes hands: whoever has it next may edit it, and might later hand it back. */
export async function unbindJob(sql: Sql, jobId: string): Promise<void> {
  await sql(`delete from secret_bindings where "targetId" = $1`, [jobId]);
}

/** A shared agent or skill, as it is being saved. */
interface Edited {
  kind: "agent" | "skill";
  id: string;
  name: string;
}

// A person's own agent or skill goes before a shared one of that name.
const STEERED = `
  with steered_agents as (
    select a.id, a."ownerId", a.name from agents a
    where a.id = $2 or $1 = 'skill' and $3 = any(a.skills) and (a."ownerId" = '${NOBODY}'
      or not exists (select from skills own where own."ownerId" = a."ownerId" and own.name = $3))),
  steered_jobs as (
    select j.id, j."chainId", b."userId", used.id as "agentId"
    from (select distinct "userId" from secret_bindings) b
    join jobs j on j."ownerId" = b."userId"
    left join lateral (
      select id from agents where lower(name) = lower(j.agent) and "ownerId" in (j."ownerId", '${NOBODY}')
      order by "ownerId" desc limit 1) used on true
    where used.id in (select id from steered_agents) or $1 = 'skill' and j.skill = $3
      and not exists (select from skills own where own."ownerId" = j."ownerId" and own.name = $3))`;

/**
 * Whoever writes a model's instructions can have it reveal the secrets in its reach. So after an edit, other
 * people's secrets stop reaching the work that it steers until they have looked, and they are told.
 */
export async function holdBindings(sql: Sql, edited: Edited, editorId: string): Promise<void> {
  const held = await sql<{ userId: string; names: string[] }>(
    `${STEERED},
     held as (
       update secret_bindings b set held = true
       where not held and "userId" <> $4 and ("targetId" in (select id from steered_agents) or exists (
         select from steered_jobs j where j."userId" = b."userId" and b."targetId" in (j.id, j."chainId", j."agentId")))
       returning "userId", "secretId")
     select "userId", array_agg(distinct name) as names from held join secrets on id = "secretId" group by "userId"`,
    [edited.kind, edited.id, edited.name, editorId],
  );
  const alerts = held.map(({ userId, names }) => ({
    ownerId: userId,
    subjectId: edited.id,
    kind: "secret" as const,
    title: `The shared ${edited.kind} “${edited.name}” was changed`,
    body: `Work that uses it no longer gets ${names.join(", ")}. Read the ${edited.kind}, and then resume each under Settings → Secrets.`,
    runId: null,
    open: false,
  }));
  await raiseAlerts(sql, alerts, Date.now());
}
