import type { ReactNode } from "react";
import { TextField } from "@/components/forms/fields";
import type { Budget } from "@/lib/usage/definitions";

const LABELS: Record<keyof Budget, string> = {
  tokensPerRun: "Tokens a run",
  costPerRun: "Cost a run",
  tokensPerMonth: "Tokens a month",
  costPerMonth: "Cost a month",
};

export function CapField({ cap, name = `budget.${cap}` }: { cap: keyof Budget; name?: string }): ReactNode {
  const isCost = cap.startsWith("cost");
  return (
    <TextField
      name={name}
      label={LABELS[cap]}
      unit={isCost ? "US dollars" : "tokens"}
      inputMode={isCost ? "decimal" : "numeric"}
      placeholder="No cap"
    />
  );
}
