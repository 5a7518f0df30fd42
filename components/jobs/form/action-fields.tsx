import Link from "next/link";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { SelectField, TextareaField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { paths } from "@/components/shell/paths";
import { useSkills } from "@/components/skills/skill";
import { DECIDING_COMMANDS } from "@/lib/approvals/definitions";
import { SLASH_COMMANDS } from "@/lib/conversations/definitions";
import type { JobValues } from "./values";

export function SkillFields(): ReactNode {
  const [chosen, scope] = useWatch<JobValues, ["skill", "scope"]>({ name: ["skill", "scope"] });
  const usable = (useSkills().data ?? []).filter(
    (skill) => scope === "personal" || skill.scope === "instance",
  );
  // The scheduling skill is for chat: a run cannot change jobs.
  const names = [chosen, ...usable.map(({ name }) => name).filter((name) => name !== "scheduling")]
    .filter(Boolean)
    .sort();
  return (
    <>
      <SelectField
        name="skill"
        label="Skill"
        help={
          usable.find(({ name }) => name === chosen)?.description ?? (
            <Link href={paths.skills} target="_blank" className="link">
              Write or upload a skill
            </Link>
          )
        }
      >
        <Options
          labels={{ "": "Choose a skill", ...Object.fromEntries(names.map((name) => [name, name])) }}
        />
      </SelectField>
      <TextareaField
        name="params"
        label="Parameters"
        note="Optional"
        help="Free text, given to the model with the skill."
      />
    </>
  );
}

export function SlashField(): ReactNode {
  const chosen = useWatch<JobValues, "slash">({ name: "slash" });
  const commands = Object.entries(SLASH_COMMANDS)
    .filter(([name]) => !DECIDING_COMMANDS.includes(name))
    .map(([name, purpose]) => [name, `${name}: ${purpose}`] as const);
  return (
    <SelectField name="slash" label="Command" help="Its answer is the result. It needs no model.">
      <Options labels={{ [chosen]: chosen, ...Object.fromEntries(commands) }} />
    </SelectField>
  );
}
