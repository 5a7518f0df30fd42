import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { api, type Outputs } from "@/components/api/client";
import { TextField } from "@/components/forms/fields";
import type { ChannelValues, KindFieldsProps } from "../values";
import { SecretField } from "./secret-field";

export function useListedKinds(): Outputs["channels"]["kinds"]["items"] | undefined {
  return useQuery(api.channels.kinds.queryOptions({ staleTime: Infinity })).data?.items;
}

export function PlainFields({ channel }: KindFieldsProps): ReactNode {
  const chosen = useWatch<ChannelValues, "kind">({ name: "kind" });
  const fields = useListedKinds()?.find(({ kind }) => kind === chosen)?.fields ?? [];
  return fields.map(({ name, label, help, required, secret }) =>
    secret ? (
      <SecretField key={name} channel={channel} field={name} label={label} help={help} optional={!required} />
    ) : (
      <TextField
        key={name}
        name={`config.${name}`}
        label={label}
        help={help}
        note={required ? undefined : "Optional"}
      />
    ),
  );
}
