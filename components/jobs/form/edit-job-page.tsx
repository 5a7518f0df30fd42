"use client";

import { useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { lackOfControl } from "@/components/jobs/actions";
import type { Job } from "@/components/jobs/job";
import { paths } from "@/components/shell/paths";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { EditConflict } from "./edit-conflict";
import { JobFields } from "./job-fields";
import { JobForm } from "./job-form";
import { useJobDraft } from "./use-job-draft";
import { valuesOf } from "./values";

function EditJobForm({ job }: { job: Job }): ReactNode {
  const lack = lackOfControl(job, useMe());
  const latest = { revision: job.revision, values: valuesOf(job) };
  const draft = useJobDraft(job.id, latest);
  if (lack) {
    return (
      <EmptyState icon={<Lock />} title="Not open to you">
        {lack}
      </EmptyState>
    );
  }
  return (
    <JobForm
      draft={draft}
      jobId={job.id}
      save={(input) => client.jobs.update({ ...input, id: job.id, revision: draft.baseline.revision })}
      submit="Save changes"
      leave={{ label: "Cancel", href: paths.job(job.id) }}
    >
      <JobFields saved={job} />
      <EditConflict opened={draft.baseline} latest={latest} onCaughtUp={() => draft.rebase(latest)} />
    </JobForm>
  );
}

export function EditJobPage({ id }: { id: string }): ReactNode {
  const query = useQuery(api.jobs.get.queryOptions({ input: { id }, refetchOnMount: "always" }));
  // A cached copy may be an old revision, and would end in a needless conflict.
  const data = query.isFetchedAfterMount ? query.data : undefined;
  return (
    <>
      <PageHeader
        back={{ href: paths.job(id), label: "Back to the job" }}
        title="Edit job"
        description="Changes apply at once."
      />
      <Loaded query={{ data, error: query.error, refetch: query.refetch }}>
        {(job) => <EditJobForm job={job} />}
      </Loaded>
    </>
  );
}
