import type { ReactNode } from "react";
import type { Run } from "@/components/runs/run";
import { Card } from "@/components/ui/card";
import { LabelledCode } from "@/components/ui/code-block";
import { Disclosure } from "@/components/ui/disclosure";

const SPEAKERS = { instructions: "Instructions", prompt: "Prompt", text: "Model", "tool-call": "Tool call" };

export function Transcript({ entries }: { entries: Run["transcript"] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Card className="px-4 py-3">
      <Disclosure label="Transcript" hint="All that the model was told, and said">
        {entries.map((entry, index) => (
          <LabelledCode key={index} label={SPEAKERS[entry.type]}>
            {entry.type === "tool-call" ? `${entry.name} ${entry.input}\n${entry.output}` : entry.text}
          </LabelledCode>
        ))}
      </Disclosure>
    </Card>
  );
}
