import { z } from "zod";
import { createAccount } from "@/lib/accounts/create-account";
import { INVITATION_HOURS, issuePasswordLink } from "@/lib/accounts/password-links";
import { Problem } from "@/lib/base/problem";
import { PLUGIN_NAMES } from "@/lib/plugins/definitions";
import { demandGrantable } from "@/lib/policy/rights";
import { lockSettings } from "@/lib/settings/settings.sql";
import { clearable, email, name, password } from "../fields";
import { operation } from "../operation";
import { knownGrants } from "./known-grants";
import { findUser, userView } from "./view";

export const assignableRole = z.enum(["admin", "member"], "A role is “admin” or “member”.");

export const createUser = operation("admin", {
  method: "POST",
  changes: "account",
  path: "/users",
  summary: "Invite a person or, given a password, create their account at once",
  successStatus: 201,
})
  .input(
    z.strictObject({
      email,
      name,
      role: assignableRole.default("member"),
      grants: z
        .array(z.string())
        .optional()
        .describe("If left out: the built-in plugins for an admin, none for a member."),
      password: clearable(password),
    }),
  )
  .output(
    userView.extend({ invitationUrl: z.string().nullable().describe("Shown only here. It works once.") }),
  )
  .handler(async ({ context: { store, actor, publicUrl }, input }) => {
    const grants = [...new Set(input.grants ?? (input.role === "admin" ? PLUGIN_NAMES : []))];
    await lockSettings(store.sql, "shared");
    await knownGrants(store, grants, "grants");
    for (const grant of grants) demandGrantable(actor, input, grant);
    const id = await createAccount(store.sql, { ...input, grants });
    if (!id) throw new Problem("conflict", "An account already has that address.", "email");
    const invitationUrl = input.password
      ? null
      : await issuePasswordLink(store.sql, publicUrl, id, INVITATION_HOURS);
    return { ...(await findUser(store, id)), invitationUrl };
  });
