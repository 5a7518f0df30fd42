import { z } from "zod";
import { Problem } from "@/lib/base/problem";
import { liveTurns } from "@/lib/conversations/live-turns.sql";
import { answerApproval } from "@/lib/runs/waiting.sql";
import { id } from "../fields";
import { operation } from "../operation";
import { approvalView, ownApproval } from "./view";

const TOO_LATE = {
  approved: "This call has already been approved.",
  denied: "This call has already been denied.",
  cancelled: "This request was withdrawn, because its work was stopped.",
  expired: "This request has expired, so the call was not made.",
};

export const decideApproval = operation("account", {
  method: "POST",
  changes: "approval",
  path: "/approvals/{id}/decision",
  summary: "Approve or deny one tool call",
})
  .input(z.strictObject({ id, decision: z.enum(["approve", "deny"], "The decision is approve or deny.") }))
  .output(approvalView)
  .handler(async ({ context, input }) => {
    const status = input.decision === "approve" ? "approved" : "denied";
    const asked = await ownApproval(context, input.id);
    // This ends a turn whose process has died, and so withdraws a request that nothing would act on.
    if (asked.conversationId) await liveTurns(context.database, asked.conversationId);
    const inTime = await answerApproval(context.store.sql, asked, status);
    const approval = await ownApproval(context, input.id);
    if (inTime) return approval;
    throw new Problem("conflict", TOO_LATE[approval.status === "pending" ? "expired" : approval.status]);
  });
