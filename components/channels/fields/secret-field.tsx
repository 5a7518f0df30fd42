import type { ComponentProps, ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { TextField } from "@/components/forms/fields";
import { CheckboxField } from "@/components/ui/checkbox";
import type { ChannelValues, KindFieldsProps } from "../values";

interface SecretFieldProps extends KindFieldsProps, Omit<ComponentProps<typeof TextField>, "name"> {
  field: string;
  optional?: boolean;
}

export function SecretField({ channel, field, optional, ...props }: SecretFieldProps): ReactNode {
  const name = `config.${field}` as const;
  const { setValue } = useFormContext<ChannelValues>();
  const value = useWatch<ChannelValues, typeof name>({ name });
  const isStored = channel?.storedSecrets.includes(field);
  return (
    <>
      <TextField
        name={name}
        type="password"
        autoComplete="new-password"
        note={optional ? "Optional" : undefined}
        {...props}
        {...(isStored && { placeholder: "Leave it empty to keep the stored one" })}
        value={value ?? ""}
        disabled={value === null}
      />
      {isStored && optional && (
        <CheckboxField
          label={`Remove the stored ${String(props.label).toLowerCase()}`}
          checked={value === null}
          onChange={() => setValue(name, value === null ? "" : null)}
        />
      )}
    </>
  );
}
