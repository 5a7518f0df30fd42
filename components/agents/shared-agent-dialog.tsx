import type { ReactNode } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";
import { Fact, Facts } from "@/components/ui/facts";
import { rulesInWords, type Agent } from "./agent";

export function SharedAgentDialog({ agent, onClose }: { agent: Agent; onClose: () => void }): ReactNode {
  return (
    <Dialog title={agent.name} description="The instance owner keeps this agent." onClose={onClose}>
      {agent.instructions && <CodeBlock>{agent.instructions}</CodeBlock>}
      <Facts>
        <Fact label="Model">{agent.model ?? "The default model"}</Fact>
        <Fact label="Fallbacks">{agent.fallbackModels.join(", ")}</Fact>
        <Fact label="Skills">{agent.skills.join(", ")}</Fact>
        <Fact label="Tools">{rulesInWords(agent)}</Fact>
      </Facts>
    </Dialog>
  );
}
