"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, POLL, type Outputs } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { nameOutcome } from "@/components/runs/outcome";
import { formatDuration } from "@/components/time/duration";
import { Section } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { Fact, Facts } from "@/components/ui/facts";
import { PageHeader } from "@/components/ui/page-header";
import { WorkerTable } from "./worker-table";

type Status = Outputs["instance"]["status"];

export function StatusPage(): ReactNode {
  const query = useQuery(api.instance.status.queryOptions({ refetchInterval: POLL.background }));
  return (
    <>
      <PageHeader title="Status" description="The workers and their work, counted over every account." />
      <Loaded query={query}>
        {(status) => (
          <>
            {status.workers.length > 0 && <WorkerTable workers={status.workers} />}
            <Now {...status} />
            <LastHour {...status.lastHour} />
            <Section
              title="This instance"
              description="Prometheus reads these figures at /api/metrics, with an admin's token."
            >
              <Facts>
                <Fact label="Belfry">{status.version}</Fact>
                <Fact label="Database">
                  PostgreSQL {status.database.version},{" "}
                  {Math.ceil(status.database.bytes / 1e6).toLocaleString("en")} MB
                </Fact>
              </Facts>
            </Section>
          </>
        )}
      </Loaded>
    </>
  );
}

function Now({ backlog, overdueSeconds }: Status): ReactNode {
  return (
    <Section title="Now">
      <Facts>
        <Fact label="Slots">
          {overdueSeconds < 1
            ? "None is overdue."
            : `The oldest is ${formatDuration(overdueSeconds * 1000)} overdue.`}
        </Fact>
        <Fact label="Running">{countOf(backlog.runningRuns, "run")}</Fact>
        <Fact label="Queued">{countOf(backlog.queuedRuns, "run")}</Fact>
        <Fact label="For approval">{countOf(backlog.waitingRuns, "run")}</Fact>
        <Fact label="To be sent">
          {countOf(backlog.unsentDeliveries, "message")}
          {backlog.failingDeliveries > 0 &&
            `, ${backlog.failingDeliveries.toLocaleString("en")} after a failure`}
        </Fact>
      </Facts>
    </Section>
  );
}

function LastHour({ runs, deliveries, latenessSeconds: lateness }: Status["lastHour"]): ReactNode {
  const delivered = deliveries.find(({ status }) => status === "delivered")?.count ?? 0;
  const messages = deliveries.reduce((sum, { count }) => sum + count, 0);
  return (
    <Section title="The last hour">
      <Facts>
        <Fact label="Runs">
          {runs.length === 0 && "None has finished."}
          {runs.map((outcome) => (
            <p key={nameOutcome(outcome)}>
              {outcome.count.toLocaleString("en")} {nameOutcome(outcome).toLowerCase()}
            </p>
          ))}
        </Fact>
        <Fact label="Lateness">
          {lateness &&
            `Half began within ${formatDuration(lateness.median * 1000)} of their slot, and 99% within ${formatDuration(lateness.p99 * 1000)}.`}
        </Fact>
        <Fact label="Delivered">
          {messages > 0 && `${delivered.toLocaleString("en")} of ${countOf(messages, "message")}`}
        </Fact>
      </Facts>
    </Section>
  );
}
