import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, POLL } from "@/components/api/client";
import { ApprovalCard } from "./approval-card";

/** The card for a call that waits. Nothing for someone who may see the call and not answer it. */
export function PendingCall({ approvalId }: { approvalId: string }): ReactNode {
  // A list, since a call is shown a moment before its request is stored.
  const { data: approval } = useQuery(
    api.approvals.list.queryOptions({
      input: { id: approvalId },
      select: ({ items }) => items[0],
      refetchInterval: POLL.live,
    }),
  );
  return approval?.status === "pending" && <ApprovalCard approval={approval} />;
}
