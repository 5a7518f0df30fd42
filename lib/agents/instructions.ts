import type { Sql } from "@/lib/db/database";
import { findSkill } from "@/lib/skills/skills.sql";
import type { Agent } from "./agent";

/** What an agent adds to the model's instructions. A shared agent has only shared skills, whoever uses it. */
export async function instructionsOf(
  sql: Sql,
  agent: Agent,
): Promise<{ text: string } | { missing: string }> {
  const sections = [agent.instructions];
  for (const name of agent.skills) {
    const skill = await findSkill(sql, agent.ownerId, name);
    if ("missing" in skill) return { missing: `The agent “${agent.name}” lacks a skill. ${skill.missing}` };
    sections.push(`Follow this skill where it fits the task:\n${skill.content}`);
  }
  return { text: sections.filter(Boolean).join("\n\n") };
}
