import { z } from "zod";
import { newId } from "@/lib/base/ids";
import { Problem } from "@/lib/base/problem";
import type { Skill } from "@/lib/db/generated/client";
import { ownerIdFor, scopeOf, SCOPES, type Scope } from "@/lib/policy/actor";
import { demand } from "@/lib/policy/rights";
import { holdBindings } from "@/lib/secrets/bindings.sql";
import { SCHEDULING_SKILL } from "@/lib/skills/built-in";
import { readSkillFile } from "@/lib/skills/skill-file";
import { id } from "../fields";
import { operation, type OperationContext } from "../operation";
import { content, managedSkill, skillView, viewSkill } from "./view";

const skillInput = z.strictObject({ content, scope: z.enum(SCOPES).optional() });

async function draftSkill(
  { store, actor }: OperationContext,
  id: string,
  text: string,
  scope: Scope,
): Promise<Skill> {
  if (scope === "instance") demand(actor, "sharedSkills", "scope");
  const skill = { ...readSkillFile(text), id, ownerId: ownerIdFor(actor, scope) };
  const { name, ownerId } = skill;
  const isTaken =
    name === SCHEDULING_SKILL.name ||
    (await store.prisma.skill.count({ where: { ownerId, name, id: { not: id } } })) > 0;
  if (isTaken)
    throw new Problem(
      "conflict",
      `There is a skill “${name}” already. Edit it, or use another name.`,
      "content",
    );
  if (scope === "instance" && (await store.prisma.skill.count({ where: skill })) === 0) {
    await holdBindings(store.sql, { kind: "skill", id, name }, actor.id);
  }
  return skill;
}

export const createSkill = operation("account", {
  method: "POST",
  changes: "skill",
  path: "/skills",
  summary: "Add a skill",
  successStatus: 201,
})
  .input(skillInput)
  .output(skillView)
  .handler(async ({ context, input }) => {
    const data = await draftSkill(context, newId(), input.content, input.scope ?? "personal");
    return viewSkill(await context.store.prisma.skill.create({ data }), context.actor);
  });

export const updateSkill = operation("account", {
  method: "PATCH",
  changes: "skill",
  path: "/skills/{id}",
  summary: "Change a skill; its jobs use the new text from their next run",
})
  .input(skillInput.partial().extend({ id }))
  .output(skillView)
  .handler(async ({ context, input }) => {
    const { id, content, ownerId } = await managedSkill(context, input.id);
    const data = await draftSkill(context, id, input.content ?? content, input.scope ?? scopeOf(ownerId));
    return viewSkill(await context.store.prisma.skill.update({ where: { id }, data }), context.actor);
  });
