import type { Abilities } from "@/lib/agent/abilities";
import type { Configuration } from "@/lib/configuration/configuration";
import type { Actor } from "@/lib/policy/actor";
import { lackOf, lackOfPlugin } from "@/lib/policy/rights";
import { TOOL_GROUPS, type ToolGroup } from "./groups";
import { SAVE_MEMORY } from "./memory/save-memory";
import { readSkill } from "./skills/read-skill";

/** A tool as a person sees it while setting an agent's rules. */
export interface ListedTool {
  name: string;
  group: string;
  purpose: string;
  rule: "allow" | "ask";
  /** When the other rule holds instead. */
  except: string | null;
}

/** The tools that an account's grants give it, or with no account all that there are. */
export function listTools({ mcpServers }: Configuration, abilities: Abilities, actor?: Actor): ListedTool[] {
  const groups: ToolGroup[] = [
    ...TOOL_GROUPS,
    { title: "Scheduling", right: "schedule", tools: [...abilities.tools, SAVE_MEMORY] },
    { title: "Other", right: "account", tools: [readSkill] },
  ];
  const builtIn = groups
    .filter(({ right }) => !actor || !lackOf(actor, right))
    .flatMap(({ title: group, tools }) =>
      tools.map(({ name, listing }): ListedTool => ({
        name,
        group,
        rule: "allow",
        except: null,
        ...listing,
      })),
    );
  const served = mcpServers
    .filter(({ name }) => !actor || !lackOfPlugin(actor, name))
    .flatMap(({ name: group, tools }) =>
      tools.map(({ name, remoteName }): ListedTool => ({
        name,
        group,
        purpose: remoteName,
        rule: "ask",
        except: null,
      })),
    );
  return [...builtIn, ...served];
}
