import { z } from "zod";
import { INVITATION_HOURS, issuePasswordLink } from "@/lib/accounts/password-links";
import { Problem } from "@/lib/base/problem";
import { byId } from "../fields";
import { operation } from "../operation";
import { lockAccount } from "./lock-account";

export const reinviteUser = operation("admin", {
  method: "POST",
  changes: "account",
  path: "/users/{id}/invitation",
  summary: "Replace the link of an invitation that has not been accepted",
})
  .input(byId)
  .output(z.object({ invitationUrl: z.string() }))
  .handler(async ({ context, input }) => {
    const { user } = await lockAccount(context, input.id);
    // Whoever holds the link can set the password, so an admin never gets one for an account in use.
    if (!user.invited) {
      throw new Problem(
        "conflict",
        "This account is in use. Its password is reset on the server, with “belfry reset-password”.",
      );
    }
    return {
      invitationUrl: await issuePasswordLink(context.store.sql, context.publicUrl, user.id, INVITATION_HOURS),
    };
  });
