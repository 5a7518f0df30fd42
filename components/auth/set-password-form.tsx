"use client";

import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { client, type Outputs } from "@/components/api/client";
import { TextField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { FormRefusal, SubmitButton } from "@/components/forms/submission";
import { browserZone } from "@/components/time/zone-field";
import { parseZone } from "@/lib/schedule/zone-name";
import { DoorCard } from "./door-card";
import { NewPasswordField } from "./new-password-field";
import { signIn } from "./session";

const INVITATION = { title: "Welcome to Belfry", lead: "Choose a password to accept your invitation." };
const RESET = { title: "Set a new password", lead: "This signs you out everywhere else." };

/** A browser that does not know its zone must not keep its person out. */
function usableZone(): string | undefined {
  try {
    return parseZone(browserZone());
  } catch {
    return undefined;
  }
}

interface SetPasswordFormProps {
  token: string;
  holder: Outputs["passwordLinks"]["inspect"];
}

export function SetPasswordForm({ token, holder }: SetPasswordFormProps): ReactNode {
  const form = useForm({ defaultValues: { name: holder.name, email: holder.email, password: "" } });

  async function save({ name, password }: Record<"name" | "email" | "password", string>): Promise<void> {
    const { email } = await client.passwordLinks.redeem({ token, name, password, timezone: usableZone() });
    await signIn(email, password);
  }

  return (
    <DoorCard {...(holder.invited ? INVITATION : RESET)}>
      <Form form={form} save={save} onSaved={() => window.location.replace("/")}>
        <TextField name="email" label="Email" autoComplete="username" readOnly help="You sign in with it." />
        {holder.invited && <TextField name="name" label="Name" autoComplete="name" />}
        <NewPasswordField label={holder.invited ? "Password" : "New password"} />
        <FormRefusal />
        <SubmitButton className="w-full">
          {holder.invited ? "Accept invitation" : "Set password"}
        </SubmitButton>
      </Form>
    </DoorCard>
  );
}
