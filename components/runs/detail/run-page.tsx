"use client";

import { useQuery } from "@tanstack/react-query";
import { Ban } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { api, client, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { useAction } from "@/components/api/use-action";
import { lackOfControl } from "@/components/jobs/actions";
import { explainRun, isUnfinished, type Run } from "@/components/runs/run";
import { RunStatusBadge } from "@/components/runs/status-badge";
import { paths } from "@/components/shell/paths";
import { Button, ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { WatchStep } from "@/components/watches/watch-step";
import { DeliveryStep } from "./delivery-step";
import { ModelSteps } from "./model-steps";
import { OutcomeStep } from "./outcome-step";
import { RunFacts } from "./run-facts";
import { Timeline } from "./timeline";
import { Transcript } from "./transcript";
import { CheckStep, TriggerStep } from "./work-steps";

function isMoving(run: Run): boolean {
  return (
    isUnfinished(run) || run.deliveries.some(({ status }) => status === "pending" || status === "sending")
  );
}

function RunHeader({ run, mayControl }: { run: Run; mayControl: boolean }): ReactNode {
  const cancel = useAction(() => client.runs.cancel({ id: run.id }), "The run was cancelled.");
  return (
    <PageHeader
      back={{ href: paths.history, label: "History" }}
      title={run.jobName}
      badge={<RunStatusBadge status={run.status} />}
      description={explainRun(run) + (run.jobExists ? "" : " Its job has since been removed.")}
      actions={
        <>
          {mayControl && isUnfinished(run) && (
            <Button icon={<Ban />} busy={cancel.isPending} onClick={() => cancel.mutate()}>
              Cancel run
            </Button>
          )}
          {run.jobExists && <ButtonLink href={paths.job(run.jobId)}>View job</ButtonLink>}
        </>
      }
    />
  );
}

export function RunPage({ id }: { id: string }): ReactNode {
  const me = useMe();
  const query = useQuery(
    api.runs.get.queryOptions({
      input: { id },
      refetchInterval: ({ state }) => (state.data && isMoving(state.data) ? POLL.live : false),
    }),
  );
  return (
    <Loaded query={query}>
      {(run) => (
        <>
          <RunHeader run={run} mayControl={!lackOfControl(run, me)} />
          <div className="grid items-start gap-8 pt-2 xl:grid-cols-[minmax(0,1fr)_20rem]">
            <div className="min-w-0 space-y-6">
              <Timeline>
                <TriggerStep run={run} />
                <CheckStep run={run} />
                <WatchStep run={run} />
                <ModelSteps run={run} mayControl={!lackOfControl(run, me)} />
                <OutcomeStep run={run} />
                {run.deliveries.map((delivery) => (
                  <DeliveryStep key={delivery.id} delivery={delivery} mayResend={!lackOfControl(run, me)} />
                ))}
              </Timeline>
              <Transcript entries={run.transcript} />
            </div>
            <RunFacts run={run} />
          </div>
        </>
      )}
    </Loaded>
  );
}
