import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { SelectField, TextareaField, TextField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import { Options } from "@/components/forms/options";
import { labelModels, useModelChoices } from "@/components/models/model-choices";
import { useSkills } from "@/components/skills/skill";
import type { Agent } from "./agent";
import { PickedList } from "./picked-list";
import { SharingField } from "./sharing-field";
import { ToolRules } from "./tool-rules";

type Values = Omit<Agent, "id" | "manageable" | "model"> & { model: string };

const BLANK: Values = {
  name: "",
  scope: "personal",
  instructions: "",
  model: "",
  fallbackModels: [],
  skills: [],
  tools: {},
};

function valuesOf({ id: _id, manageable: _manageable, model, ...agent }: Agent): Values {
  return { ...agent, model: model ?? "" };
}

export function AgentDialog({ saved, onClose }: { saved?: Agent; onClose: () => void }): ReactNode {
  const { lacks } = useMe();
  const form = useForm({ defaultValues: saved ? valuesOf(saved) : BLANK });
  const [chosen, shared] = useWatch({ control: form.control, name: ["model", "scope"] });
  const models = (useModelChoices() ?? []).map(({ id }) => id);
  const skills = (useSkills().data ?? []).filter(
    ({ scope }) => shared === "personal" || scope === "instance",
  );
  return (
    <FormDialog
      title={saved?.name ?? "Add an agent"}
      description="It never has a tool that the person who uses it has not been granted."
      submit="Save agent"
      form={form}
      save={({ scope, ...values }) =>
        saved ? client.agents.update({ id: saved.id, ...values }) : client.agents.create({ scope, ...values })
      }
      onClose={onClose}
    >
      <TextField name="name" label="Name" placeholder="Release manager" />
      <TextareaField
        name="instructions"
        label="Instructions"
        note="Optional"
        placeholder="Who it is, how it works, and what it must not do."
      />
      <SelectField name="model" label="Model" help="A job or chat that names a model keeps its own.">
        <Options labels={{ "": "The default", ...labelModels([...(chosen ? [chosen] : []), ...models]) }} />
      </SelectField>
      <PickedList
        name="fallbackModels"
        label="Fallback models"
        prompt="Add a model"
        help="Asked in this order when a model fails. No tool call is repeated."
        choices={models.filter((model) => model !== chosen)}
      />
      <PickedList
        name="skills"
        label="Skills"
        prompt="Add a skill"
        help="Given to the model in full, each time."
        choices={[...new Set(skills.map(({ name }) => name))]}
      />
      <ToolRules />
      {!saved && <SharingField lack={lacks.sharedAgents} />}
    </FormDialog>
  );
}
