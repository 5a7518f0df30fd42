import { z } from "zod";
import { notFound } from "@/lib/base/problem";
import type { Prisma } from "@/lib/db/generated/client";
import type { Tables } from "@/lib/db/store";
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

export const WITH_SIGN_IN = {
  include: {
    passwordLink: true,
    accounts: { select: { id: true } },
  },
} as const;

export function viewUser(user: Prisma.UserGetPayload<typeof WITH_SIGN_IN>): UserView {
  const invited = user.accounts.length === 0;
  const budget = { tokensPerMonth: user.tokensPerMonth, costPerMonth: user.costPerMonth };
  return { ...user, budget, invited, invitationExpiresAt: (invited && user.passwordLink?.expiresAt) || null };
}

export async function findUser({ prisma }: Tables, id: string): Promise<UserView> {
  const user = await prisma.user.findUnique({ where: { id }, ...WITH_SIGN_IN });
  if (!user) throw notFound("account");
  return viewUser(user);
}
