import { Problem } from "@/lib/base/problem";
import { byId } from "../fields";
import { operation } from "../operation";
import { lockAccount } from "./lock-account";

export const removeUser = operation("admin", {
  method: "DELETE",
  changes: "account",
  path: "/users/{id}",
  summary: "Withdraw an invitation that has not been accepted",
  successStatus: 204,
})
  .input(byId)
  .handler(async ({ context, input }) => {
    const { user } = await lockAccount(context, input.id);
    if (!user.invited)
      throw new Problem("conflict", "This account is in use. Disable it instead, which keeps its jobs.");
    await context.store.prisma.User.where({ id: user.id }).deleteAll().firstOrThrow();
  });
