import { useQuery } from "@tanstack/react-query";
import { AlarmClock, CalendarClock, CalendarOff, Pencil } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, POLL } from "@/components/api/client";
import { refusalOf } from "@/components/api/refusal";
import { JOB_ACTIONS, lackOfControl } from "@/components/jobs/actions";
import { taskOf, type Job } from "@/components/jobs/job";
import { JobStatusBadge } from "@/components/jobs/status-badge";
import { useJobAction } from "@/components/jobs/use-job-action";
import { SlotList } from "@/components/schedule/slot-list";
import { paths } from "@/components/shell/paths";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { Fact, Facts } from "@/components/ui/facts";
import { Sentence } from "@/components/ui/sentence";
import { describeWatch } from "@/lib/watches/definitions";

const SLOTS_SHOWN = 3;

const SWITCHES = JOB_ACTIONS.filter(({ label }) => label === "Pause" || label === "Resume");

function Controls({ job }: { job: Job }): ReactNode {
  const { mutate, isPending } = useJobAction();
  const mayEdit = !lackOfControl(job, useMe());
  const action = SWITCHES.find(({ fits }) => fits(job));
  return (
    <div className="flex gap-2">
      {action && (
        <Button
          size="sm"
          icon={<action.icon />}
          busy={isPending}
          onClick={() => mutate({ action, jobs: [job] })}
        >
          {action.label}
        </Button>
      )}
      {mayEdit && (
        <ButtonLink size="sm" href={paths.editJob(job.id)}>
          <Pencil />
          Edit
        </ButtonLink>
      )}
    </div>
  );
}

function LiveCard({ job }: { job: Job }): ReactNode {
  const Icon = job.wakeUp ? AlarmClock : CalendarClock;
  return (
    <Card role="group" aria-label={job.name} className="max-w-xl space-y-3.5 p-4">
      <div className="flex gap-3">
        <div className="grid size-9 shrink-0 place-items-center rounded-lg bg-brand/10 text-brand">
          <Icon />
        </div>
        <div className="min-w-0 grow wrap-anywhere">
          <Link
            href={paths.job(job.id)}
            prefetch={false}
            className="rounded-xs font-semibold hover:underline"
          >
            <bdi>{job.name}</bdi>
          </Link>
          <p className="text-muted-foreground">
            <Sentence>{job.description}</Sentence>
          </p>
        </div>
        <JobStatusBadge job={job} />
      </div>
      <Facts>
        <Fact label="Task">
          {/* Whole while it is paused, since that is when a person is asked to read it. */}
          <span dir="auto" className={job.enabled ? "line-clamp-2 w-fit" : "block as-written"}>
            {taskOf(job)}
          </span>
        </Fact>
        <Fact label="Watches">{job.watch && describeWatch(job.watch)}</Fact>
        <Fact label="Check">{job.check && <CodeBlock>{job.check}</CodeBlock>}</Fact>
        <Fact label="Results go to">{job.route.description}</Fact>
      </Facts>
      {job.upcoming.length > 0 && (
        <div className="border-t pt-3">
          <SlotList slots={job.upcoming.slice(0, SLOTS_SHOWN).map(Number)} timezone={job.effectiveTimezone} />
        </div>
      )}
      <Controls job={job} />
    </Card>
  );
}

/** The job as it is now, not as it was when the answer was written. */
export function JobCard({ id, name }: { id: string; name: string }): ReactNode {
  const lack = useMe().lacks.schedule;
  // Asked of the list, since a job that is gone is no error here.
  const { data, error } = useQuery(
    api.jobs.list.queryOptions({
      input: { jobId: id },
      enabled: !lack,
      refetchInterval: ({ state }) => (state.data?.items.length === 0 ? false : POLL.background),
    }),
  );
  const job = data?.items[0];
  if (job) return <LiveCard job={job} />;
  const obstacle = lack ?? (error && refusalOf(error).message);
  const state = data ? "has had its run, or was removed." : obstacle ? `cannot be shown. ${obstacle}` : "…";
  return (
    <p className="flex max-w-xl items-center gap-2 rounded-xl border border-dashed border-input px-4 py-3 wrap-anywhere text-muted-foreground">
      {data ? <CalendarOff /> : <CalendarClock />}
      <span>
        “<bdi>{name}</bdi>” {state}
      </span>
    </p>
  );
}
