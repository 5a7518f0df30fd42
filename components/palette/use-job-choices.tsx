import { ArrowLeft, ArrowRight, Pencil } from "lucide-react";
import type { Me } from "@/components/account/me";
import { actionsFor, lackOfControl } from "@/components/jobs/actions";
import type { Job } from "@/components/jobs/job";
import { useJobAction } from "@/components/jobs/use-job-action";
import { paths } from "@/components/shell/paths";
import type { Choice } from "@/components/ui/choice-list";
import { hasText } from "@/components/ui/has-text";
import type { Controls } from "./controls";

/** What this person can do with a job that the palette found. */
export function useJobChoices(
  me: Me,
  job: Job | undefined,
  text: string,
  { go, close, back }: Controls,
): Choice[] {
  const { mutate } = useJobAction();
  if (!job) return [];
  const actions = actionsFor(job).map((action) => ({
    label: action.label,
    icon: <action.icon />,
    unavailable: action.obstacle?.(job, me),
    pick() {
      mutate({ action, jobs: [job] });
      close();
    },
  }));
  return [
    { label: "Open", icon: <ArrowRight />, pick: () => go(paths.job(job.id)) },
    ...actions,
    {
      label: "Edit",
      icon: <Pencil />,
      unavailable: lackOfControl(job, me),
      pick: () => go(paths.editJob(job.id)),
    },
    { label: "Back to the search", icon: <ArrowLeft />, pick: back },
  ]
    .filter(({ label }) => hasText(label, text))
    .map((choice) => ({ ...choice, key: choice.label }));
}
