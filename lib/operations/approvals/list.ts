import { z } from "zod";
import { APPROVAL_STATUSES } from "@/lib/approvals/definitions";
import { ownersAnsweredBy } from "@/lib/policy/actor";
import { id } from "../fields";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";
import { approvalView } from "./view";

export const listApprovals = operation("account", {
  method: "GET",
  path: "/approvals",
  summary: "List the requests for one's own approval",
})
  .input(
    z.object({
      ...pageInput,
      status: z.enum(APPROVAL_STATUSES).optional(),
      id: id.optional(),
      runId: id.optional(),
      code: z.string().trim().toUpperCase().max(100).optional(),
    }),
  )
  .output(pageOf(approvalView))
  .handler(async ({ context: { store, actor }, input }) => {
    const { id, status, runId, code } = input;
    const approvals = store.prisma.Approval.where(({ ownerId }) => ownerId.in(ownersAnsweredBy(actor)))
      .with((own) => id !== undefined && own.where({ id }))
      .with((own) => status !== undefined && own.where({ status }))
      .with((own) => runId !== undefined && own.where({ runId }))
      .with((own) => code !== undefined && own.where({ code }));
    return toPage(await newestFirst(approvals, input), input.limit);
  });
