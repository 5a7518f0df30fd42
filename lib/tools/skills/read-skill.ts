import { Problem } from "@/lib/base/problem";
import { storable } from "@/lib/base/text";
import { NOBODY } from "@/lib/policy/actor";
import { findSkill } from "@/lib/skills/skills.sql";
import { mayPickSkill } from "../secrets";
import type { BuiltInTool } from "../tool";

export const readSkill: BuiltInTool = {
  name: "ReadSkill",
  description: "Gives the instructions of one of the listed skills.",
  listing: { purpose: "Read a skill, in chat" },
  inputSchema: { type: "object", properties: { name: { type: "string" } }, required: ["name"] },
  async prepare(input, { database, shared, ownerId, actor, secrets }) {
    const name = (input as { name?: unknown } | null)?.name;
    const wanted = typeof name === "string" ? storable(name).trim().toLowerCase() : "";
    const skill = await findSkill(database.sql, shared ? NOBODY : ownerId, wanted);
    if ("missing" in skill) throw new Problem("not-found", skill.missing);
    if (!mayPickSkill(actor, secrets, skill))
      throw new Problem(
        "forbidden",
        "This chat has secrets, so it uses a shared skill only once the person adds that to its agent.",
      );
    const perform = (): Promise<{ text: string }> => Promise.resolve({ text: skill.content });
    return { summary: `Read the skill “${wanted}”`, rule: "allow", writes: false, perform };
  },
};
