import { z } from "zod";
import { Problem } from "@/lib/base/problem";
import type { Skill } from "@/lib/db/rows";
import { countOf } from "@/lib/db/store";
import { ownerIdFor, SCOPES, type Scope } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import { holdBindings } from "@/lib/secrets/bindings.sql";
import { SCHEDULING_SKILL } from "@/lib/skills/built-in";
import { readSkillFile } from "@/lib/skills/skill-file";
import type { OperationContext } from "../operation";
import { content } from "./view";

export const skillInput = z.strictObject({ content, scope: z.enum(SCOPES).optional() });

export async function draftSkill(
  { store, actor }: OperationContext,
  id: string,
  text: string,
  scope: Scope,
): Promise<Skill> {
  if (scope === "instance") demand(actor, "sharedSkills", "scope");
  const skill = { ...readSkillFile(text), id, ownerId: ownerIdFor(actor, scope) };
  const { name, ownerId } = skill;
  const namesakes = store.prisma.Skill.where({ ownerId, name }).where((other) => other.id.neq(id));
  const isTaken = name === SCHEDULING_SKILL.name || (await countOf(namesakes)) > 0;
  if (isTaken)
    throw new Problem(
      "conflict",
      `There is a skill “${name}” already. Edit it, or use another name.`,
      "content",
    );
  if (scope === "instance" && (await countOf(store.prisma.Skill.where(skill))) === 0) {
    await holdBindings(store.sql, { kind: "skill", id, name }, actor.id);
  }
  return skill;
}
