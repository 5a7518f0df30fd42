import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { client } from "@/components/api/client";
import { FormDialog } from "@/components/forms/form-dialog";
import { budgetFrom, typedBudget } from "@/components/usage/budget-values";
import { CapField } from "@/components/usage/cap-field";
import { describeCaps } from "@/components/usage/describe-caps";
import { MONTHLY_KEYS } from "@/lib/usage/definitions";
import { AccountSection } from "./account-section";
import type { User } from "./user";

function BudgetDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { budget: typedBudget(user.budget) } });
  return (
    <FormDialog
      title={`Budget of ${user.name}`}
      description="For their jobs and chats together. Once it is spent, they ask no model until the 1st."
      submit="Save budget"
      confirmation="The budget is saved."
      form={form}
      save={({ budget }) => client.users.update({ id: user.id, budget: budgetFrom(budget) })}
      onClose={onClose}
    >
      {MONTHLY_KEYS.map((cap) => (
        <CapField key={cap} cap={cap} />
      ))}
    </FormDialog>
  );
}

export function BudgetSection({ user }: { user: User }): ReactNode {
  const caps = describeCaps(user.budget.costPerMonth, user.budget.tokensPerMonth);
  return (
    <AccountSection
      title="Budget"
      description={caps ? `At most ${caps} a month.` : "No cap on what their jobs and chats use."}
      user={user}
      button="Change budget"
      dialog={(close) => <BudgetDialog user={user} onClose={close} />}
    />
  );
}
