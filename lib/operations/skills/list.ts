import { z } from "zod";
import { NOBODY } from "@/lib/policy/actor";
import { BUILT_IN_SKILLS } from "@/lib/skills/built-in";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, positionOf, toPage } from "../paging";
import { skillView, viewSkill } from "./view";

export const listSkills = operation("account", { method: "GET", path: "/skills", summary: "List skills" })
  .input(z.object(pageInput))
  .output(pageOf(skillView.omit({ content: true })))
  .handler(async ({ context: { store, actor }, input }) => {
    const stored = await newestFirst(
      store.prisma.Skill.where(({ ownerId }) => ownerId.in([actor.id, NOBODY])),
      input,
    );
    // Their ids are older than any other, so they end the last page.
    const after = positionOf(input.cursor);
    const builtIn = BUILT_IN_SKILLS.filter(({ id }) => !after || id < after.id);
    return toPage(
      [...stored, ...builtIn].map((skill) => viewSkill(skill, actor)),
      input.limit,
    );
  });
