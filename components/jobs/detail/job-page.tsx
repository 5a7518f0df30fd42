"use client";

import { useQuery } from "@tanstack/react-query";
import { Handshake, Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { refusalOf } from "@/components/api/refusal";
import { DryRunButton } from "@/components/dry-runs/dry-run-button";
import { OfferDialog } from "@/components/handovers/offer-dialog";
import { lackOfControl } from "@/components/jobs/actions";
import { DeleteJobsDialog } from "@/components/jobs/delete-jobs-dialog";
import type { Job } from "@/components/jobs/job";
import { JobMenu } from "@/components/jobs/job-menu";
import { RunNowButton } from "@/components/jobs/run-now-button";
import { JobStatusBadge } from "@/components/jobs/status-badge";
import { paths } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { MenuItem } from "@/components/ui/menu";
import { PageHeader } from "@/components/ui/page-header";
import { JobDetails } from "./job-details";
import { JobNotices } from "./job-notices";
import { JobRuns } from "./job-runs";
import { JobTriggers } from "./job-triggers";

const BACK = { href: paths.jobs, label: "Jobs" };

function isGone(error: Error | null): boolean {
  return error !== null && refusalOf(error).status === 404;
}

function JobHeader({ job, onDelete }: { job: Job; onDelete: () => void }): ReactNode {
  const mayEdit = !lackOfControl(job, useMe());
  const [offering, setOffering] = useState(false);
  return (
    <PageHeader
      back={BACK}
      title={job.name}
      badge={<JobStatusBadge job={job} />}
      description={job.description}
      actions={
        <>
          <RunNowButton job={job} />
          {mayEdit && <DryRunButton input={() => ({ jobId: job.id })} />}
          {mayEdit && (
            <ButtonLink href={paths.editJob(job.id)}>
              <Pencil />
              Edit
            </ButtonLink>
          )}
          <JobMenu job={job} onDelete={onDelete}>
            {job.scope === "personal" && (
              <MenuItem icon={<Handshake />} onSelect={() => setOffering(true)}>
                Hand over
              </MenuItem>
            )}
          </JobMenu>
          {offering && <OfferDialog job={job} onClose={() => setOffering(false)} />}
        </>
      }
    />
  );
}

export function JobPage({ id }: { id: string }): ReactNode {
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const query = useQuery(
    api.jobs.get.queryOptions({
      input: { id },
      enabled: !deleting,
      refetchInterval: ({ state }) => (isGone(state.error) ? false : POLL.live),
    }),
  );

  // A one-shot removes itself, perhaps while its page is open.
  if (query.data && isGone(query.error)) {
    return (
      <>
        <PageHeader
          back={BACK}
          title={query.data.name}
          description="This job has been removed or handed over. Its runs are kept."
        />
        <JobRuns jobId={id} />
      </>
    );
  }
  return (
    <Loaded query={query}>
      {(job) => (
        <>
          <JobHeader job={job} onDelete={() => setDeleting(true)} />
          <JobNotices job={job} />
          <JobTriggers job={job} />
          <JobDetails job={job} />
          <JobRuns jobId={id} />
          {deleting && (
            <DeleteJobsDialog
              jobs={[job]}
              onClose={() => setDeleting(false)}
              onDone={() => router.replace(paths.jobs)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
