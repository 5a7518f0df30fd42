import { byId } from "../fields";
import { operation } from "../operation";
import { managedSkill } from "./view";

export const removeSkill = operation("account", {
  method: "DELETE",
  changes: "skill",
  path: "/skills/{id}",
  summary: "Remove a skill; the runs of a job that still names it fail, and say why",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context, input }) => {
    const { id } = await managedSkill(context, input.id);
    await context.store.prisma.Skill.where({ id }).deleteAll().firstOrThrow();
  });
