import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { SelectField, TextField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { Disclosure } from "@/components/ui/disclosure";
import type { ChannelValues, KindFieldsProps } from "../values";
import { SecretField } from "./secret-field";

const PORTS: Record<string, string> = { starttls: "587", tls: "465", none: "25" };

function MailServer({ channel }: KindFieldsProps): ReactNode {
  const security = useWatch<ChannelValues, "config.security">({ name: "config.security" });
  return (
    <>
      <TextField
        name="config.host"
        label="SMTP server"
        placeholder="smtp.example.com"
        help="Left empty, mail goes through the server of the instance's first email channel."
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField name="config.security" label="Encryption">
          <Options labels={{ starttls: "STARTTLS", tls: "TLS", none: "None" }} />
        </SelectField>
        <TextField name="config.port" label="Port" inputMode="numeric" placeholder={PORTS[security ?? ""]} />
      </div>
      <TextField name="config.user" label="User name" note="Optional" />
      <SecretField
        channel={channel}
        field="password"
        label="Password"
        help="Many providers want an app password here, not the account's own."
      />
      <TextField name="config.from" label="From" inputMode="email" placeholder="belfry@example.com" />
    </>
  );
}

export function EmailFields({ channel }: KindFieldsProps): ReactNode {
  const isPersonal = useWatch<ChannelValues, "scope">({ name: "scope" }) === "personal";
  return (
    <>
      <TextField
        name="config.to"
        label="Send to"
        inputMode="email"
        help={
          isPersonal
            ? "An address of your own. You confirm it with a code."
            : "One address, or a mailing list."
        }
      />
      {isPersonal ? (
        <Disclosure label="A mail server of your own">
          <MailServer channel={channel} />
        </Disclosure>
      ) : (
        <MailServer channel={channel} />
      )}
    </>
  );
}
