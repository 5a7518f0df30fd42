import { Problem } from "@/lib/base/problem";
import { demand } from "@/lib/policy/rights";
import { byId } from "../fields";
import { operation } from "../operation";
import { lockAccount } from "./lock-account";
import { grantsOnBecoming } from "./update";
import { findUser, userView } from "./view";

export const makeOwner = operation("handOverInstance", {
  method: "POST",
  changes: "account",
  path: "/users/{id}/ownership",
  summary: "Hand the instance over; the caller becomes an admin without the host grant",
})
  .input(byId)
  .output(userView)
  .handler(async ({ context, input }) => {
    const { prisma } = context.store;
    const { actor, user } = await lockAccount(context, input.id);
    demand(actor, "handOverInstance");
    if (user.id === actor.id) throw new Problem("conflict", "You are the instance owner already.");
    if (user.disabled || user.invited) {
      throw new Problem("conflict", "The instance can only go to an account that is enabled and in use.");
    }
    await prisma.User.where({ id: actor.id })
      .updateAll({ role: "admin", grants: grantsOnBecoming("admin", actor.grants) })
      .firstOrThrow();
    await prisma.User.where({ id: user.id })
      .updateAll({ role: "owner", grants: grantsOnBecoming("owner", user.grants) })
      .firstOrThrow();
    return findUser(context.store, user.id);
  });
