import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { OutgoingOffer } from "@/components/handovers/outgoing-offer";
import { lackOfControl, UNDO_SKIP } from "@/components/jobs/actions";
import type { Job } from "@/components/jobs/job";
import { useJobAction } from "@/components/jobs/use-job-action";
import { Instant } from "@/components/time/instant";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

export function JobNotices({ job }: { job: Job }): ReactNode {
  const lack = lackOfControl(job, useMe());
  const { mutate, isPending } = useJobAction();
  return (
    <>
      {job.problem && (
        <Notice tone="danger" title="This job was set aside">
          {job.problem}
        </Notice>
      )}
      {job.status === "held" && (
        <Notice tone="warning" title="This job is held">
          Its time came while a right that it needs was missing. It runs, late, as soon as the right is back.
        </Notice>
      )}
      {job.stopped && <Notice tone={job.enabled ? "info" : "warning"}>{job.stopped}</Notice>}
      {job.skippedSlot && (
        <Notice
          tone="info"
          action={
            !lack && (
              <Button size="sm" busy={isPending} onClick={() => mutate({ action: UNDO_SKIP, jobs: [job] })}>
                {UNDO_SKIP.label}
              </Button>
            )
          }
        >
          It skips its slot on <Instant at={job.skippedSlot} />.
        </Notice>
      )}
      {job.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {lack && <Notice tone="info">You can pause and resume this job. {lack}</Notice>}
      <OutgoingOffer jobId={job.id} />
    </>
  );
}
