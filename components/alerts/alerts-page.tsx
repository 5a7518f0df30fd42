"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { Bell, CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { api, client, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { useAction } from "@/components/api/use-action";
import { EarlierApprovals } from "@/components/approvals/earlier-approvals";
import { PendingApprovals } from "@/components/approvals/pending-approvals";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { AlertLine } from "./alert-line";

export function AlertsPage(): ReactNode {
  const markRead = useAction((ids: string[] | undefined) => client.alerts.markRead({ ids }));
  const query = useInfiniteQuery(
    api.alerts.list.infiniteOptions({
      ...BY_CURSOR,
      input: (cursor: string | undefined) => ({ cursor }),
      // A request for approval has a card of its own.
      select: (data) => rowsOf(data).filter(({ kind }) => kind !== "approval"),
      refetchInterval: POLL.background,
    }),
  );
  return (
    <>
      <PageHeader
        title="Approvals and alerts"
        description="Tool calls that wait for your answer, and jobs that ran into trouble."
        actions={
          Boolean(query.data?.length) && (
            <Button icon={<CheckCheck />} onClick={() => markRead.mutate(undefined)}>
              Mark all as read
            </Button>
          )
        }
      />
      <PendingApprovals />
      <Loaded query={query}>
        {(alerts) =>
          alerts.length === 0 ? (
            <EmptyState icon={<Bell />} title="No alerts">
              You hear about it here when a run fails, a slot is missed or a result cannot be delivered.
            </EmptyState>
          ) : (
            <CardList label="Alerts">
              {alerts.map((alert) => (
                <AlertLine key={alert.id} alert={alert} onRead={() => markRead.mutate([alert.id])} />
              ))}
            </CardList>
          )
        }
      </Loaded>
      <ShowMore query={query} />
      <EarlierApprovals />
    </>
  );
}
