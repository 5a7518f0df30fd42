import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { SelectField, ToggleField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import type { Job } from "@/components/jobs/job";
import { useJobNames } from "@/components/jobs/use-job-names";

export function TriggerFields({ saved }: { saved?: Job }): ReactNode {
  const names = useJobNames(useWatch<Pick<Job, "scope">, "scope">({ name: "scope" }));
  const others = Object.entries(names).filter(([id]) => id !== saved?.id);
  const followed = saved?.after && { [saved.after]: saved.afterName ?? "Another job" };
  return (
    <div className="w-full space-y-4">
      <SelectField
        name="after"
        label="After another job"
        help="It runs each time that job succeeds, and is given its result."
      >
        <Options labels={{ "": "None", ...followed, ...Object.fromEntries(others) }} />
      </SelectField>
      <ToggleField
        name="webhook"
        label="On a call to a secret URL"
        help={
          saved?.webhook
            ? "Turning this off ends its URL."
            : "It is given what is posted there. You get the URL on saving."
        }
      />
    </div>
  );
}
