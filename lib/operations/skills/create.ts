import { newId } from "@/lib/base/ids";
import { operation } from "../operation";
import { draftSkill, skillInput } from "./input";
import { skillView, viewSkill } from "./view";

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
    return viewSkill(await context.store.prisma.Skill.create(data), context.actor);
  });
