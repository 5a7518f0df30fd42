import type { ReactNode } from "react";
import { SelectField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { labelModels, useModelChoices } from "./model-choices";
import type { Provider } from "./provider";

/** Asks which model takes over from those that a provider loses. `kept` are the ids that it still has. */
export function SuccessorField({ provider, kept }: { provider: Provider; kept: string[] }): ReactNode {
  const prefix = `${provider.name}/`;
  const others = useModelChoices()?.filter(({ id }) => !id.startsWith(prefix)) ?? [];
  const candidates = [...kept.map((model) => prefix + model), ...others.map(({ id }) => id)];
  if (candidates.length === 0) return null;
  return (
    <SelectField
      name="moveTo"
      label="Move jobs to"
      help="It takes over the jobs and agents of the removed models, and the default if that is one of them."
    >
      <Options labels={{ "": "Choose a model", ...labelModels(candidates) }} />
    </SelectField>
  );
}
