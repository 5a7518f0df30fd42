import { byId } from "../fields";
import { operation } from "../operation";
import { approvalView, ownApproval } from "./view";

export const getApproval = operation("account", {
  method: "GET",
  path: "/approvals/{id}",
  summary: "Show a request for approval",
})
  .input(byId)
  .output(approvalView)
  .handler(({ context, input }) => ownApproval(context, input.id));
