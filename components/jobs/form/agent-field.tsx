import Link from "next/link";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { agentNamed, labelAgents, rulesInWords, useAgents } from "@/components/agents/agent";
import { SelectField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { paths } from "@/components/shell/paths";
import type { JobValues } from "./values";

export function AgentField(): ReactNode {
  const [chosen, scope] = useWatch<JobValues, ["agent", "scope"]>({ name: ["agent", "scope"] });
  const agents = useAgents().data;
  const agent = agentNamed(agents ?? [], scope, chosen);
  return (
    <SelectField
      name="agent"
      label="Agent"
      note="Optional"
      help={
        <>
          {agent
            ? rulesInWords(agent)
            : "With none, the model reads freely and asks you before anything risky."}{" "}
          <Link href={paths.agents} target="_blank" className="underline underline-offset-2">
            Manage agents
          </Link>
        </>
      }
    >
      <Options labels={{ "": "None", ...labelAgents(agents, scope, chosen) }} />
    </SelectField>
  );
}
