import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { paths } from "@/components/shell/paths";
import { RelativeTime } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { ANSWERS, type Approval } from "./approval";
import { ApprovalCard } from "./approval-card";

function Asker({ approval: { runId, conversationId, askedBy } }: { approval: Approval }): ReactNode {
  const href = runId ? paths.run(runId) : paths.conversation(conversationId ?? "");
  return (
    <Link href={href} prefetch={false} className="font-medium underline underline-offset-2">
      <bdi>{askedBy}</bdi>
    </Link>
  );
}

export function PendingApprovals(): ReactNode {
  const query = useInfiniteQuery(
    api.approvals.list.infiniteOptions({
      ...BY_CURSOR,
      input: (cursor: string | undefined) => ({ status: "pending" as const, cursor }),
      // Oldest first, so that a new request never slides under a finger that is about to press Approve.
      select: (data) => rowsOf(data).reverse(),
      refetchInterval: POLL.live,
    }),
  );
  return (
    <Loaded query={query}>
      {(approvals) =>
        approvals.length > 0 && (
          <section className="space-y-3">
            <h2 className="text-[0.9375rem] font-semibold">Waiting for you</h2>
            {approvals.map((approval) => (
              <ApprovalCard key={approval.id} approval={approval}>
                Asked {approval.runId ? "by" : "in"} <Asker approval={approval} />.
              </ApprovalCard>
            ))}
            <ShowMore query={query} />
          </section>
        )
      }
    </Loaded>
  );
}

function EarlierList(): ReactNode {
  const query = useQuery(
    api.approvals.list.queryOptions({
      input: {},
      select: ({ items }) => items.filter(({ status }) => status !== "pending"),
    }),
  );
  return (
    <Loaded query={query}>
      {(approvals) => (
        <ul className="space-y-3 wrap-anywhere">
          {approvals.length === 0 && <li className="text-muted-foreground">There are none.</li>}
          {approvals.map((approval) => (
            <li key={approval.id} className="flex items-start justify-between gap-3">
              <div className="min-w-0">
                <p className="line-clamp-2">{approval.summary}</p>
                <p className="text-xs text-muted-foreground">
                  <Asker approval={approval} /> · <RelativeTime at={approval.createdAt} />
                </p>
              </div>
              <Badge tone={ANSWERS[approval.status].tone}>{ANSWERS[approval.status].label}</Badge>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

export function EarlierApprovals(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <Card className="px-4 py-3">
      <Disclosure
        label="Earlier requests"
        hint="The latest 50"
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        {isOpen && <EarlierList />}
      </Disclosure>
    </Card>
  );
}
