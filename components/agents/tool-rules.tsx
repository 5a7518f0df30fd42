import { useQuery } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { useController } from "react-hook-form";
import { api, type Outputs } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { Options } from "@/components/forms/options";
import { Disclosure } from "@/components/ui/disclosure";
import { Select } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import type { Agent } from "./agent";

type Tool = Outputs["agents"]["tools"]["items"][number];
type Rules = Agent["tools"];

interface RuleLineProps {
  tool: Pick<Tool, "name"> & Partial<Tool>;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

function RuleLine({ tool: { name, purpose, rule, except }, rules, onChange }: RuleLineProps): ReactNode {
  const { [name]: chosen = "", ...others } = rules;
  return (
    <li className="flex items-start justify-between gap-3 py-2">
      <div className="min-w-0 wrap-anywhere">
        <p>
          {purpose} <code className="text-xs text-muted-foreground">{name}</code>
        </p>
        {except && !chosen && <p className="text-xs text-muted-foreground">{except}.</p>}
      </div>
      <div className="w-40 shrink-0 sm:w-36">
        <Select
          aria-label={`Rule for ${name}`}
          value={chosen}
          onChange={({ target }) =>
            onChange(target.value ? ({ ...others, [name]: target.value } as Rules) : others)
          }
        >
          <Options
            labels={{
              "": rule ? `Default: ${rule}` : "Default",
              allow: "Always allow",
              ask: "Always ask",
              deny: "Deny",
            }}
          />
        </Select>
      </div>
    </li>
  );
}

export function ToolRules(): ReactNode {
  const query = useQuery(api.agents.tools.queryOptions({ select: ({ items }) => items }));
  const { field } = useController<{ tools: Rules }, "tools">({ name: "tools" });
  const rules = field.value;
  const [first] = useState(rules);

  function groupsOf(tools: Tool[]): [string, RuleLineProps["tool"][]][] {
    const groups = [...new Set(tools.map(({ group }) => group))];
    const absent = Object.keys(first).filter((name) => !tools.some((tool) => tool.name === name));
    const all: [string, RuleLineProps["tool"][]][] = [
      ...groups.map((name): [string, Tool[]] => [name, tools.filter(({ group }) => group === name)]),
      ["Tools that you do not have", absent.map((name) => ({ name }))],
    ];
    return all.filter(([, members]) => members.length > 0);
  }

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-1.5 font-medium">Tool rules</legend>
      <Loaded query={query}>
        {(tools) =>
          groupsOf(tools).map(([group, members]) => {
            const changed = members.filter(({ name }) => name in rules).length;
            return (
              <Disclosure
                key={group}
                label={group}
                hint={changed > 0 ? `${changed} of ${members.length} changed` : "Defaults"}
                open={members.some(({ name }) => name in first)}
                className="rounded-lg border px-3 py-2"
              >
                <ul className="-mt-2 divide-y">
                  {members.map((tool) => (
                    <RuleLine key={tool.name} tool={tool} rules={rules} onChange={field.onChange} />
                  ))}
                </ul>
              </Disclosure>
            );
          })
        }
      </Loaded>
      {Object.values(rules).includes("allow") && (
        <Notice tone="warning">
          A tool that is always allowed runs without asking, even after the model has read a page or a mail
          that tries to instruct it.
        </Notice>
      )}
    </fieldset>
  );
}
