import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { toast } from "sonner";
import { refusalOf } from "@/components/api/refusal";
import { countOf } from "@/components/ui/count";
import type { JobAction } from "./actions";
import type { Job } from "./job";

export function nameJobs(jobs: Job[]): string {
  return jobs.length === 1 ? `“${jobs[0]?.name}”` : countOf(jobs.length, "job");
}

/** One job's refusal does not stop the rest. */
export async function applyToEach(
  { act, done }: Pick<JobAction, "act" | "done">,
  jobs: Job[],
): Promise<void> {
  const changed: Job[] = [];
  for (const job of jobs) {
    await act(job).then(
      () => changed.push(job),
      (error) => toast.error(`${nameJobs([job])}: ${refusalOf(error).message}`),
    );
  }
  if (changed.length > 0) toast.success(`${done} ${nameJobs(changed)}.`);
}

export function useJobAction(): UseMutationResult<void, Error, { action: JobAction; jobs: Job[] }> {
  return useMutation({ mutationFn: ({ action, jobs }) => applyToEach(action, jobs) });
}
