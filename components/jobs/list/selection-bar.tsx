import { Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { JOB_ACTIONS, lackOfControl } from "@/components/jobs/actions";
import type { Job } from "@/components/jobs/job";
import { useJobAction } from "@/components/jobs/use-job-action";
import { Button } from "@/components/ui/button";

interface SelectionBarProps {
  jobs: Job[];
  onDelete: () => void;
  onClear: () => void;
}

export function SelectionBar({ jobs, onDelete, onClear }: SelectionBarProps): ReactNode {
  const me = useMe();
  const { mutate, isPending, variables } = useJobAction();
  return (
    <div
      role="group"
      aria-label="Selected jobs"
      className="fixed inset-x-3 bottom-5 z-20 mx-auto mb-0 flex w-fit flex-wrap items-center justify-center gap-1 rounded-xl border border-input bg-card p-1.5 shadow-xl"
    >
      <span role="status" className="px-2.5 font-medium">
        {jobs.length} selected
      </span>
      {JOB_ACTIONS.map((action) => (
        <Button
          key={action.label}
          variant="ghost"
          size="sm"
          icon={<action.icon />}
          busy={isPending && variables.action === action}
          disabled={!jobs.some((job) => action.fits(job) && !action.obstacle?.(job, me))}
          onClick={() => mutate({ action, jobs: jobs.filter(action.fits) })}
        >
          {action.label}
        </Button>
      ))}
      <Button
        variant="ghost"
        size="sm"
        icon={<Trash2 />}
        className="text-danger"
        disabled={jobs.every((job) => lackOfControl(job, me))}
        onClick={onDelete}
      >
        Delete
      </Button>
      <Button variant="ghost" size="icon" aria-label="Clear the selection" icon={<X />} onClick={onClear} />
    </div>
  );
}
