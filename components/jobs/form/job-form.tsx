import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { DryRunButton } from "@/components/dry-runs/dry-run-button";
import { Form } from "@/components/forms/form";
import { FormFooter } from "@/components/forms/submission";
import type { JobInput, SavedJob } from "@/components/jobs/job";
import { newWebhookUrls } from "@/components/jobs/new-webhook-urls";
import { paths } from "@/components/shell/paths";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { JobDraft } from "./use-job-draft";
import { toInput } from "./values";

interface JobFormProps {
  draft: JobDraft;
  /** Of the saved job that it edits. */
  jobId?: string;
  save: (input: JobInput) => Promise<SavedJob>;
  submit: string;
  /** The way out without saving. */
  leave: { label: string; href: string };
  children: ReactNode;
}

export function JobForm({ draft, jobId, save, submit, leave, children }: JobFormProps): ReactNode {
  const router = useRouter();

  function showSaved(job: SavedJob): void {
    if (job.webhookUrl) newWebhookUrls.set(job.id, job.webhookUrl);
    draft.forget();
    router.push(paths.job(job.id));
  }

  return (
    <Form form={draft.form} save={(values) => save(toInput(values))} onSaved={showSaved}>
      {draft.isRestored && (
        <Notice
          tone="info"
          action={
            <Button size="sm" onClick={draft.discard}>
              Discard draft
            </Button>
          }
        >
          This is the draft that you had not saved.
        </Notice>
      )}
      {children}
      <FormFooter submit={submit}>
        <ButtonLink variant="ghost" href={leave.href} onNavigate={draft.forget}>
          {leave.label}
        </ButtonLink>
        <DryRunButton input={() => ({ ...toInput(draft.form.getValues()), jobId })} />
      </FormFooter>
    </Form>
  );
}
