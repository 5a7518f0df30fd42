import type { Api } from "./api";
import type { Answers } from "./records";
import { eventually } from "./workbench";

export type Approval = Answers["approvals"]["get"];

export function pendingApproval(api: Api): Promise<Approval> {
  return eventually(async () => {
    const { items } = await api.get<{ items: Approval[] }>("/approvals?status=pending");
    // The rights table's team has requests that nothing waits for.
    const approval = items.find(({ runId, conversationId }) => runId ?? conversationId);
    if (!approval) throw new Error("Nothing waits for approval.");
    return approval;
  });
}

/** Waits for the next request, and answers it. */
export async function answerNext(api: Api, decision: "approve" | "deny"): Promise<Approval> {
  return api.post(`/approvals/${(await pendingApproval(api)).id}/decision`, { decision });
}
