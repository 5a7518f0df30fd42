import { z } from "zod";
import { forgetGuesses } from "@/lib/accounts/guesses";
import { setPassword } from "@/lib/accounts/passwords";
import { parseZone } from "@/lib/schedule";
import { lockSettings } from "@/lib/settings/settings.sql";
import { name, password, zone } from "../fields";
import { publicOperation } from "../operation";
import { demandLinkHolder, linkToken } from "./inspect";

export const redeemPasswordLink = publicOperation({
  method: "POST",
  changes: "account",
  path: "/password-links/redeem",
  summary: "Accept an invitation, or finish a password reset",
})
  .input(
    z.strictObject({
      token: linkToken,
      password,
      name: name.optional(),
      timezone: zone.optional().describe("Taken if the account has no zone yet."),
    }),
  )
  .output(z.object({ id: z.string(), email: z.string() }))
  .handler(async ({ context: { store }, input }) => {
    // Else an admin's new link, asked for in this very moment, could outlive the acceptance.
    await lockSettings(store.sql, "shared");
    const { id, email } = await demandLinkHolder(store.sql, input.token);
    await setPassword(store.sql, id, input.password);
    await forgetGuesses(store.sql, email);
    if (input.timezone !== undefined) {
      const data = { timezone: parseZone(input.timezone) };
      await store.prisma.User.where({ id, timezone: null }).updateAndCount(data);
    }
    return store.prisma.User.where({ id }).updateAll({ name: input.name }).firstOrThrow();
  });
