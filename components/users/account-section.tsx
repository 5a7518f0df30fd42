import type { ReactNode } from "react";
import { useMe } from "@/components/account/me";
import { Section } from "@/components/ui/card";
import { DialogButton } from "@/components/ui/dialog-button";
import { lackOfControl, type User } from "./user";

interface AccountSectionProps {
  user: User;
  title: string;
  badge?: ReactNode;
  description: ReactNode;
  /** The label of the button that opens the dialog. */
  button: string;
  dialog: (close: () => void) => ReactNode;
  children?: ReactNode;
}

/** One side of an account, with the dialog that changes it. */
export function AccountSection({
  user,
  button,
  dialog,
  children,
  ...section
}: AccountSectionProps): ReactNode {
  const lack = lackOfControl(user, useMe());

  const action = (
    <DialogButton size="sm" disabled={Boolean(lack)} title={lack ?? undefined} dialog={dialog}>
      {button}
    </DialogButton>
  );
  return (
    <Section {...section} action={action}>
      {children}
    </Section>
  );
}
