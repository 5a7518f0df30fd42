import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { ToggleField } from "@/components/forms/fields";
import { SearchField } from "@/components/forms/search-field";
import type { Job } from "@/components/jobs/job";
import { jobSource, useJobName } from "@/components/jobs/job-source";
import type { BoundValues } from "./bound-values";

export function TriggerFields({ saved }: { saved?: Job }): ReactNode {
  const scope = useWatch<Pick<Job, "scope">, "scope">({ name: "scope" });
  const after = useWatch<BoundValues, "after">({ name: "after" });
  const followed = useJobName(after);
  return (
    <div className="w-full space-y-4">
      <SearchField
        name="after"
        label="After another job"
        help="It runs each time that job succeeds, and is given its result."
        source={jobSource({ scope, except: saved?.id })}
        prompt="Find a job"
        none="None"
        given={followed}
      />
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
