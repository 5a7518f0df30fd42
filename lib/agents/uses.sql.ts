import type { Sql } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import type { Agent } from "./agent";

type Named = Pick<Agent, "ownerId" | "name">;

// A shared agent is meant by everyone who names it and has none of that name themselves.
const MEANS_IT = `lower(t.agent) = lower($2) and (t."ownerId" = $1::uuid or $1::uuid = '${NOBODY}' and not exists (
  select from agents own where own."ownerId" = t."ownerId" and lower(own.name) = lower($2)))`;

export async function isNamedAnywhere(sql: Sql, { ownerId, name }: Named): Promise<boolean> {
  const uses = await sql(
    `select true from jobs t where ${MEANS_IT} union all select true from conversations t where ${MEANS_IT} limit 1`,
    [ownerId, name],
  );
  return uses.length > 0;
}

/**
 * Has the jobs and conversations of an agent follow its new name. Those whose owner has an agent of the new
 * name are left to fail, since they would otherwise come under that one's rules.
 */
export async function followRename(sql: Sql, { ownerId, name }: Named, to: string): Promise<void> {
  const where = `${MEANS_IT} and (t."ownerId" = $1::uuid or not exists (
    select from agents own where own."ownerId" = t."ownerId" and lower(own.name) = lower($3)))`;
  await sql(`update jobs t set agent = $3, revision = revision + 1 where ${where}`, [ownerId, name, to]);
  await sql(`update conversations t set agent = $3 where ${where}`, [ownerId, name, to]);
}

/** With no successor, an agent follows the default model, and goes without the fallbacks that are gone. */
export async function moveAgentsToModel(sql: Sql, from: string[], to: string | null): Promise<void> {
  await sql(
    `update agents set model = case when model = any($1::text[]) then $2::text else model end,
       "fallbackModels" = array(
         select name from unnest("fallbackModels") with ordinality as listed(old, place),
           lateral (select case when old = any($1::text[]) then $2::text else old end as name) moved
         where name is not null group by name order by min(place))
     where model = any($1::text[]) or "fallbackModels" && $1::text[]`,
    [from, to],
  );
}
