import { z } from "zod";
import { LIMITS } from "@/lib/base/limits";
import { notFound, Problem } from "@/lib/base/problem";
import type { Skill } from "@/lib/db/rows";
import { NOBODY, scopeOf, SCOPES, type Actor } from "@/lib/policy/actor";
import { demand, lackOf } from "@/lib/policy/rights";
import { BUILT_IN_SKILLS } from "@/lib/skills/built-in";
import { atMost } from "../fields";
import type { OperationContext } from "../operation";

export const content = atMost("A skill", LIMITS.promptChars).describe("The whole SKILL.md.");

export const skillView = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  scope: z.enum(SCOPES).describe("An instance skill is shared with everyone."),
  builtIn: z.boolean(),
  manageable: z.boolean(),
  content: z.string(),
});

export function viewSkill(skill: Skill, actor: Actor): z.infer<typeof skillView> {
  const builtIn = BUILT_IN_SKILLS.includes(skill);
  const manageable = !builtIn && (skill.ownerId === actor.id || !lackOf(actor, "sharedSkills"));
  return { ...skill, scope: scopeOf(skill.ownerId), builtIn, manageable };
}

export async function visibleSkill({ store, actor }: OperationContext, id: string): Promise<Skill> {
  const skill =
    BUILT_IN_SKILLS.find((builtIn) => builtIn.id === id) ??
    (await store.prisma.Skill.where(({ ownerId }) => ownerId.in([actor.id, NOBODY])).first({ id }));
  if (!skill) throw notFound("skill");
  return skill;
}

export async function managedSkill(context: OperationContext, id: string): Promise<Skill> {
  const skill = await visibleSkill(context, id);
  if (skill.ownerId === NOBODY) demand(context.actor, "sharedSkills");
  if (BUILT_IN_SKILLS.includes(skill)) throw new Problem("conflict", "A built-in skill cannot be changed.");
  return skill;
}
