import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import type { Job } from "./job";
import { applyToEach, nameJobs } from "./use-job-action";

interface DeleteJobsDialogProps {
  jobs: Job[];
  onClose: () => void;
  onDone?: () => void;
}

export function DeleteJobsDialog({ jobs, ...closing }: DeleteJobsDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title={`Delete ${nameJobs(jobs)}?`}
      description="This cannot be undone; pausing can. A run in progress is cancelled, and past runs stay in History."
      confirm="Delete"
      act={() => applyToEach({ act: ({ id }) => client.jobs.remove({ id }), done: "Deleted" }, jobs)}
      {...closing}
    />
  );
}
