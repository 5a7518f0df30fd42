import { useState, type ReactNode } from "react";
import { useForm } from "react-hook-form";
import { client } from "@/components/api/client";
import { FormDialog } from "@/components/forms/form-dialog";
import { AccountSection } from "./account-section";
import { GrantBadges } from "./grant-badges";
import { GrantFields, ticksOf, type Ticks } from "./grant-fields";
import type { User } from "./user";

function GrantsDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const [opened] = useState(ticksOf(user.grants));
  const form = useForm({ defaultValues: { ticks: opened } });

  // Only what was changed here, so that another admin's change meanwhile stands.
  async function save({ ticks }: { ticks: Ticks }): Promise<void> {
    for (const plugin of Object.keys(ticks).filter((grant) => !ticks[grant] !== !opened[grant])) {
      await client.users[ticks[plugin] ? "grant" : "revoke"]({ id: user.id, plugin });
    }
  }

  return (
    <FormDialog
      title={`Granted plugins of ${user.name}`}
      description="A job whose grant is gone is skipped and kept, and runs again when the grant returns."
      submit="Save grants"
      confirmation="The grants are saved."
      form={form}
      save={save}
      onClose={onClose}
    >
      <GrantFields role={user.role} />
      {user.invited && user.role === "admin" && (
        <p className="text-xs text-muted-foreground">
          Giving host ends the invitation's link. Renew it afterwards.
        </p>
      )}
    </FormDialog>
  );
}

export function GrantsSection({ user }: { user: User }): ReactNode {
  return (
    <AccountSection
      user={user}
      title="Granted plugins"
      description="What this account may use. No role stands in for a grant."
      button="Manage"
      dialog={(close) => <GrantsDialog user={user} onClose={close} />}
    >
      <GrantBadges grants={user.grants} />
    </AccountSection>
  );
}
