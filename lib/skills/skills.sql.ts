import type { Sql } from "@/lib/db/database";
import { NOBODY } from "@/lib/policy/actor";
import { BUILT_IN_SKILLS } from "./built-in";

/** A person's own skill goes before a shared one of that name. The instance has only the shared ones. */
export async function findSkill(
  sql: Sql,
  ownerId: string,
  name: string,
): Promise<{ content: string; ownerId?: string } | { missing: string }> {
  const [stored] = await sql<{ content: string; ownerId: string }>(
    `select content, "ownerId" from skills where "ownerId" = any($1::uuid[]) and name = $2 order by "ownerId" desc limit 1`,
    [[ownerId, NOBODY], name],
  );
  const whose = ownerId === NOBODY ? "shared skill" : "skill";
  return (
    stored ??
    BUILT_IN_SKILLS.find((skill) => skill.name === name) ?? {
      missing: `There is no ${whose} “${name}”. Add it under Settings → Agents and skills, or choose another.`,
    }
  );
}

/** The stored skills that `findSkill` finds for this owner. */
export function skillSummaries(
  sql: Sql,
  ownerId: string,
): Promise<{ name: string; description: string; ownerId: string }[]> {
  return sql(
    `select distinct on (name) name, description, "ownerId" from skills where "ownerId" = any($1::uuid[])
     order by name, "ownerId" desc`,
    [[ownerId, NOBODY]],
  );
}
