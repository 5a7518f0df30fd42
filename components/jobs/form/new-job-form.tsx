"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { partsOf } from "@/components/schedule/parts";
import { paths } from "@/components/shell/paths";
import { TemplateCards } from "@/components/templates/template-cards";
import { TemplateForm } from "@/components/templates/template-form";
import { TEMPLATE_IDS, type TemplateId } from "@/lib/templates/catalogue";
import type { TemplateJob } from "@/lib/templates/template";
import { JobAllowance } from "./job-allowance";
import { JobFields } from "./job-fields";
import { JobForm } from "./job-form";
import { useJobDraft } from "./use-job-draft";
import { blankValues } from "./values";

/** The template is in the address, so that Back and a link work. */
function showTemplate(id: TemplateId | null): void {
  const url = new URL(window.location.href);
  if (id) url.searchParams.set("template", id);
  else url.searchParams.delete("template");
  window.history.pushState(null, "", url);
  window.scrollTo(0, 0);
}

/** `leave` is the label of the way out without a job. */
export function NewJobForm({ leave }: { leave: string }): ReactNode {
  const blank = blankValues(useMe());
  const draft = useJobDraft(null, { values: blank });
  const asked = useSearchParams().get("template");
  const template = TEMPLATE_IDS.find((id) => id === asked);

  function customise({ schedule, watch, ...fields }: TemplateJob, notifyChannelId: string): void {
    draft.form.reset({
      ...blank,
      ...fields,
      notifyChannelId,
      action: fields.skill ? "skill" : fields.prompt ? "prompt" : "message",
      schedule: partsOf(schedule),
      timezone: blank.timezone,
      watch: { ...blank.watch, ...watch },
    });
    showTemplate(null);
  }

  if (template) {
    return (
      <TemplateForm key={template} id={template} onBack={() => showTemplate(null)} onCustomise={customise} />
    );
  }
  return (
    <JobForm
      draft={draft}
      save={(input) => client.jobs.create(input)}
      submit="Create job"
      leave={{ label: leave, href: paths.jobs }}
    >
      <JobAllowance />
      <TemplateCards compact onChoose={showTemplate} />
      <JobFields />
    </JobForm>
  );
}
