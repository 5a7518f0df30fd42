import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { SelectField, TextField, ToggleField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { asksModel, MODE_LABELS, RETRY_LABELS } from "@/components/jobs/job";
import { labelModels, useModelChoices } from "@/components/models/model-choices";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { FilingField } from "./filing-field";
import { DEFAULT_TIMEOUT_SECONDS, type JobValues } from "./values";

function ModelOptions({ isOneShot }: { isOneShot: boolean }): ReactNode {
  const models = useModelChoices() ?? [];
  const hasAgent = useWatch<JobValues, "agent">({ name: "agent" }) !== "";
  const usual = models.find((model) => model.isDefault);
  return (
    <>
      <SelectField name="model" label="Model">
        <Options
          labels={{
            "": hasAgent
              ? "The agent's, else the default"
              : usual
                ? `The default (${usual.id})`
                : "The default",
            ...labelModels(models.map(({ id }) => id)),
          }}
        />
      </SelectField>
      <SelectField name="mode" label="Context">
        <Options labels={MODE_LABELS} />
      </SelectField>
      <SelectField
        name="retry"
        label="Retries"
        disabled={isOneShot}
        help={
          isOneShot
            ? "A one-shot is never retried."
            : "Only for a passing failure, before the model has acted."
        }
      >
        <Options labels={RETRY_LABELS} />
      </SelectField>
    </>
  );
}

export function MoreOptions(): ReactNode {
  const { lacks } = useMe();
  const [action, mode] = useWatch<JobValues, ["action", "schedule.mode"]>({
    name: ["action", "schedule.mode"],
  });
  return (
    <Card className="px-4 py-3.5 sm:px-5">
      <Disclosure label="More options" hint="Model, retries, timeout and owner">
        <div className="grid gap-4 sm:grid-cols-2">
          {asksModel(action) && <ModelOptions isOneShot={mode === "Once"} />}
          <TextField
            name="timeoutSeconds"
            label="Timeout"
            unit="seconds"
            inputMode="numeric"
            placeholder={String(DEFAULT_TIMEOUT_SECONDS)}
            help="Time spent queued does not count."
          />
          <SelectField
            name="scope"
            label="Owner"
            disabled={Boolean(lacks.instanceJobs)}
            help={lacks.instanceJobs ?? "Admins can see and pause the instance's jobs."}
          >
            <Options labels={{ personal: "Me: nobody else sees it", instance: "The instance" }} />
          </SelectField>
          <FilingField />
        </div>
        <ToggleField name="enabled" label="Enabled" help="Turn this off to save the job paused." />
        <ToggleField
          name="plain"
          label="Leave out the job's name"
          help="Messages to a channel otherwise start with it."
        />
        {mode === "Once" && (
          <ToggleField
            name="deleteAfter"
            label="Remove the job after its run"
            help="The run stays in History."
          />
        )}
      </Disclosure>
    </Card>
  );
}
