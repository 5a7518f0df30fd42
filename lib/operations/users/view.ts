import type { CollectionRowOf, Including } from "@prisma/orm-postgres/orm-client";
import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import type { Prisma, Tables } from "@/lib/db/store";
import { ROLES } from "@/lib/policy/actor";
import { monthlyBudgetView } from "../usage/budget";

export const userView = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  grants: z.array(z.string()),
  disabled: z.boolean(),
  budget: monthlyBudgetView,
  invited: z.boolean().describe("The account has never been used: its invitation is yet to be accepted."),
  invitationExpiresAt: z.date().nullable(),
  createdAt: z.date(),
});

export type UserView = z.infer<typeof userView>;

type WithSignIn = Including<Prisma["User"], { passwordLink: { expiresAt: Date } | null; accounts: number }>;

export function withSignIn(users: Prisma["User"]): WithSignIn {
  return users
    .include("passwordLink", (link) => link.select("expiresAt"))
    .include("accounts", (accounts) => accounts.count());
}

export function viewUser(user: CollectionRowOf<WithSignIn>): UserView {
  const invited = user.accounts === 0;
  const budget = { tokensPerMonth: user.tokensPerMonth, costPerMonth: user.costPerMonth };
  return {
    ...user,
    grants: [...user.grants],
    budget,
    invited,
    invitationExpiresAt: (invited && user.passwordLink?.expiresAt) || null,
  };
}

export async function findUser({ prisma }: Tables, id: string): Promise<UserView> {
  const user = await withSignIn(prisma.User).first({ id });
  if (!user) throw notFound("account");
  return viewUser(user);
}
