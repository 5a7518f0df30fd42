"use client";

import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { client } from "@/components/api/client";
import { NewPasswordField } from "@/components/auth/new-password-field";
import { signIn } from "@/components/auth/session";
import { TextField } from "@/components/forms/fields";
import { FormDialog } from "@/components/forms/form-dialog";
import { Section } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { useMe } from "./me";

function CurrentPasswordField(): ReactNode {
  return (
    <TextField
      name="currentPassword"
      label="Current password"
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

function EmailDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { currentPassword: "", email: "" } });
  return (
    <FormDialog
      title="Change your email"
      description="You sign in with the new address from now on."
      submit="Change email"
      confirmation="Your email is changed."
      form={form}
      save={(values) => client.me.changeSignIn(values)}
      onClose={onClose}
    >
      <CurrentPasswordField />
      <TextField name="email" label="New email" inputMode="email" autoCapitalize="none" />
    </FormDialog>
  );
}

async function changePassword(values: Record<"currentPassword" | "password", string>): Promise<void> {
  const { email } = await client.me.changeSignIn(values);
  // The change ended this session too.
  await signIn(email, values.password);
}

function PasswordDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { currentPassword: "", password: "" } });
  return (
    <FormDialog
      title="Change your password"
      description="This signs you out everywhere else. API tokens go on working."
      submit="Change password"
      confirmation="Your password is changed."
      form={form}
      save={changePassword}
      onClose={onClose}
    >
      <CurrentPasswordField />
      <NewPasswordField label="New password" />
    </FormDialog>
  );
}

export function SignInDetails(): ReactNode {
  const { email } = useMe();

  return (
    <Section title="Email and password" description={`You sign in as ${email}. No admin can change either.`}>
      <div className="flex flex-wrap gap-2">
        <DialogButton dialog={(close) => <EmailDialog onClose={close} />}>Change email</DialogButton>
        <DialogButton dialog={(close) => <PasswordDialog onClose={close} />}>Change password</DialogButton>
      </div>
    </Section>
  );
}
