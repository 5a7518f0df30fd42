import type { ReactNode } from "react";
import { labelModels, useModelChoices } from "@/components/models/model-choices";
import { QuietSelect } from "./quiet-select";

export interface ModelChoiceProps {
  model: string | null;
  onModel: (model: string | null) => void;
}

/** Left out where there is nothing to choose. */
export function ModelChoice({ model, onModel }: ModelChoiceProps): ReactNode {
  const models = useModelChoices() ?? [];
  const usual = models.find(({ isDefault }) => isDefault);
  if (model === null && models.every(({ isDefault }) => isDefault)) return null;
  return (
    <QuietSelect
      label="Model"
      value={model}
      onChange={onModel}
      labels={{
        "": usual ? `${usual.id} (default)` : "The default model",
        ...(model && { [model]: `${model} (removed)` }),
        ...labelModels(models.map(({ id }) => id)),
      }}
    />
  );
}
