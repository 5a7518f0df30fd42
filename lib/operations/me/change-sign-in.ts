import { z } from "zod";
import { limitingGuesses } from "@/lib/accounts/guesses";
import { isPasswordOf, setPassword } from "@/lib/accounts/passwords";
import { invalid, Problem } from "@/lib/base/problem";
import { email, password } from "../fields";
import { operation } from "../operation";

export const changeSignIn = operation("account", {
  method: "POST",
  changes: "self",
  path: "/me/sign-in",
  summary: "Change one's email address or password; a new password ends every session",
})
  .input(
    z.strictObject({
      currentPassword: z.string().max(1000),
      email: email.optional(),
      password: password.optional(),
    }),
  )
  .output(z.object({ email: z.string() }))
  .handler(async ({ context: { store, actor, guessCounts }, input }) => {
    const { prisma, sql } = store;
    const account = await prisma.User.firstOrThrow({ id: actor.id });
    const isRight = await limitingGuesses(
      guessCounts,
      { email: account.email, address: null },
      () => isPasswordOf(sql, actor.id, input.currentPassword),
      Boolean,
    );
    if (!isRight) throw invalid("currentPassword", "That is not your current password.");

    if (input.password) await setPassword(sql, actor.id, input.password);
    if (!input.email || input.email === account.email) return account;
    if (await prisma.User.first({ email: input.email })) {
      throw new Problem("conflict", "Another account has that address.", "email");
    }
    return prisma.User.where({ id: actor.id }).updateAll({ email: input.email }).firstOrThrow();
  });
