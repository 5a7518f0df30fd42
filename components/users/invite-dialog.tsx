import { useEffect, useState, type ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { client, type Outputs } from "@/components/api/client";
import { TextField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { FormFooter } from "@/components/forms/submission";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { PLUGIN_NAMES } from "@/lib/plugins/definitions";
import { GrantFields, ticksOf, type Ticks } from "./grant-fields";
import { LinkDialog } from "./link-dialog";
import { RoleField } from "./role-field";
import type { AssignableRole } from "./user";

type Invited = Outputs["users"]["create"];

interface InviteValues {
  name: string;
  email: string;
  role: AssignableRole;
  ticks: Ticks;
}

function invite({ ticks, ...person }: InviteValues): Promise<Invited> {
  return client.users.create({ ...person, grants: Object.keys(ticks).filter((grant) => ticks[grant]) });
}

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm<InviteValues>({
    defaultValues: { name: "", email: "", role: "member", ticks: ticksOf([]) },
  });
  const role = useWatch({ control: form.control, name: "role" });
  const [invited, setInvited] = useState<Invited>();

  // Each role starts from its usual grants.
  useEffect(() => form.setValue("ticks", ticksOf(role === "admin" ? PLUGIN_NAMES : [])), [form, role]);

  if (invited?.invitationUrl)
    return <LinkDialog name={invited.name} url={invited.invitationUrl} onClose={onClose} />;
  return (
    <Dialog
      title="Invite a person"
      description="You get a link at which they choose their password."
      onClose={onClose}
    >
      <Form form={form} save={invite} onSaved={setInvited}>
        <TextField name="name" label="Name" />
        <TextField name="email" label="Email" inputMode="email" autoCapitalize="none" />
        <RoleField />
        <fieldset className="min-w-0 space-y-3">
          <legend className="mb-2 font-medium">Granted plugins</legend>
          <GrantFields role={role} />
        </fieldset>
        <FormFooter submit="Create invitation">
          <Button onClick={onClose}>Cancel</Button>
        </FormFooter>
      </Form>
    </Dialog>
  );
}
