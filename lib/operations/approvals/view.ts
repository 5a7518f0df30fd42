import { z } from "zod";
import { APPROVAL_STATUSES } from "@/lib/approvals/definitions";
import { notFound } from "@/lib/base/problem";
import type { Approval } from "@/lib/db/rows";
import { ownersAnsweredBy } from "@/lib/policy/actor";
import type { OperationContext } from "../operation";

const text = z.string().nullable();

export const approvalView = z.object({
  id: z.string(),
  code: z.string().describe("For “/approve CODE” and “/deny CODE”."),
  status: z.enum(APPROVAL_STATUSES),
  askedBy: z.string().describe("The job's name, or the conversation's title."),
  runId: text,
  jobId: text,
  conversationId: text.describe("Set if it was asked in chat."),
  tool: z.string(),
  input: z.string().describe("The call's whole input, as JSON."),
  summary: z.string(),
  reason: z.string().describe("Why it is asked."),
  createdAt: z.date(),
  expiresAt: z.date(),
  decidedAt: z.date().nullable(),
});

/** Only the owner sees a request. An admin who may see an instance job does not answer for it. */
export async function ownApproval({ store, actor }: OperationContext, id: string): Promise<Approval> {
  const own = store.prisma.Approval.where(({ ownerId }) => ownerId.in(ownersAnsweredBy(actor)));
  const approval = await own.first({ id });
  if (!approval) throw notFound("approval");
  return approval;
}
