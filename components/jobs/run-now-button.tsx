import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { Button } from "@/components/ui/button";
import { RUN_NOW } from "./actions";
import type { Job } from "./job";
import { useJobAction } from "./use-job-action";

export function RunNowButton({ job }: { job: Job }): ReactNode {
  const me = useMe();
  const obstacle = RUN_NOW.obstacle?.(job, me);
  const { mutate, isPending } = useJobAction();
  return (
    <Button
      icon={<RUN_NOW.icon />}
      busy={isPending}
      disabled={Boolean(obstacle)}
      title={obstacle}
      onClick={() => mutate({ action: RUN_NOW, jobs: [job] })}
    >
      {RUN_NOW.label}
    </Button>
  );
}
