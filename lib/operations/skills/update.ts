import { scopeOf } from "@/lib/policy/actor";
import { id } from "../fields";
import { operation } from "../operation";
import { draftSkill, skillInput } from "./input";
import { managedSkill, skillView, viewSkill } from "./view";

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
    const skill = await context.store.prisma.Skill.where({ id }).updateAll(data).firstOrThrow();
    return viewSkill(skill, context.actor);
  });
