import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, POLL } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { BY_CURSOR, rowsOf, ShowMore } from "@/components/api/paging";
import { ApprovalCard } from "./approval-card";
import { Asker } from "./asker";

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
