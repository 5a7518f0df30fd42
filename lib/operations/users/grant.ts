import { z } from "zod";
import { demandGrantable } from "@/lib/policy/rights";
import { id } from "../fields";
import { operation, type OperationContext } from "../operation";
import { knownGrants } from "./known-grants";
import { lockAccount } from "./lock-account";
import { findUser, userView, type UserView } from "./view";

const grantInput = z.object({ id, plugin: z.string().describe("The id of a plugin, or “host”.") });

async function setGrant(
  context: OperationContext,
  { id, plugin }: z.infer<typeof grantInput>,
  granted: boolean,
): Promise<UserView> {
  const { actor, user } = await lockAccount(context, id);
  if (granted) demandGrantable(actor, user, plugin);
  const known = await knownGrants(context.store, [plugin], "plugin");
  const grants = known.filter((grant) => (grant === plugin ? granted : user.grants.includes(grant)));
  await context.store.prisma.User.where({ id }).updateAll({ grants }).firstOrThrow();
  if (granted && plugin === "host" && user.invited) {
    // The link may be in the hands of the admin who made it, and would now give them the host.
    await context.store.prisma.PasswordLink.where({ userId: id }).deleteAndCount();
  }
  return findUser(context.store, id);
}

export const grantPlugin = operation("admin", {
  method: "PUT",
  changes: "account",
  path: "/users/{id}/grants/{plugin}",
  summary: "Grant a plugin, or the host",
})
  .input(grantInput)
  .output(userView)
  .handler(({ context, input }) => setGrant(context, input, true));

export const revokePlugin = operation("admin", {
  method: "DELETE",
  changes: "account",
  path: "/users/{id}/grants/{plugin}",
  summary: "Take a grant away; jobs that need it are skipped until it returns",
})
  .input(grantInput)
  .output(userView)
  .handler(({ context, input }) => setGrant(context, input, false));
