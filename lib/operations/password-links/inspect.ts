import { z } from "zod";
import { holderOfPasswordLink, type LinkHolder } from "@/lib/accounts/password-links";
import { Problem } from "@/lib/base/problem";
import type { Sql } from "@/lib/db/database";
import { publicOperation } from "../operation";

export const linkToken = z.string().max(200);

export async function demandLinkHolder(sql: Sql, token: string): Promise<LinkHolder> {
  const holder = await holderOfPasswordLink(sql, token);
  if (!holder)
    throw new Problem("not-found", "This link has expired or has been used. Ask for a new one.", "token");
  return holder;
}

export const inspectPasswordLink = publicOperation({
  method: "POST",
  changes: "nothing",
  path: "/password-links/inspect",
  summary: "Whose invitation or password reset a link is",
})
  .input(z.strictObject({ token: linkToken }))
  .output(z.object({ name: z.string(), email: z.string(), invited: z.boolean() }))
  .handler(({ context, input }) => demandLinkHolder(context.store.sql, input.token));
