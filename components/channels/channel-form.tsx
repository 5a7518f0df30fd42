import { useState, type ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { useMe } from "@/components/account/me";
import { client } from "@/components/api/client";
import { SelectField, TextField, ToggleField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { Options } from "@/components/forms/options";
import { FormFooter } from "@/components/forms/submission";
import { Segmented } from "@/components/ui/segmented";
import type { Channel, NewChannel } from "./channel";
import { configValues, lookOf, useKinds, type Kind } from "./kinds";
import { configToSend, type ChannelValues, type KindFieldsProps } from "./values";

interface ChannelFormProps extends KindFieldsProps {
  onSaved: (channel: NewChannel) => void;
  /** The way out without saving. */
  children: ReactNode;
}

function save(values: ChannelValues, channel?: Channel): Promise<NewChannel> {
  const { name, open } = values;
  if (!channel) return client.channels.create({ ...values, name: name.trim() || lookOf(values.kind).label });
  const changed = JSON.stringify(values.config) !== JSON.stringify(configValues(channel.kind, channel));
  return client.channels.update({
    id: channel.id,
    name,
    open,
    config: changed ? configToSend(values, channel) : undefined,
  });
}

export function ChannelForm(props: ChannelFormProps): ReactNode {
  const { lacks } = useMe();
  const [kind, setKind] = useState<Kind>(props.channel?.kind ?? (lacks.admin ? "email" : "telegram"));
  const options = useKinds().map((value) => {
    const { label, icon, isBot } = lookOf(value);
    return { value, label, icon, disabled: isBot && Boolean(lacks.admin) };
  });
  return (
    <div className="space-y-4">
      {!props.channel && (
        <div className="space-y-1.5">
          <Segmented
            label="Kind"
            value={kind}
            onChange={setKind}
            options={options}
            className="grid w-full grid-cols-3"
          />
          {lacks.admin && (
            <p className="text-xs text-muted-foreground">
              Admins add the bots. To hear from one, link your chat under My account.
            </p>
          )}
        </div>
      )}
      <FormOfKind key={kind} kind={kind} {...props} />
    </div>
  );
}

function FormOfKind({ kind, channel, onSaved, children }: ChannelFormProps & { kind: Kind }): ReactNode {
  const { lacks } = useMe();
  const form = useForm<ChannelValues>({
    defaultValues: {
      name: channel?.name ?? "",
      kind,
      config: configValues(kind, channel),
      scope: channel?.scope ?? (lacks.admin ? "personal" : "instance"),
      open: channel?.open ?? false,
    },
  });
  const scope = useWatch({ control: form.control, name: "scope" });
  const { label, submit, isBot, Fields } = lookOf(kind);
  return (
    <Form form={form} save={(values) => save(values, channel)} onSaved={onSaved}>
      {!channel && !isBot && !lacks.admin && (
        <SelectField name="scope" label="Belongs to">
          <Options labels={{ instance: "The instance", personal: "Me alone" }} />
        </SelectField>
      )}
      {!(isBot && scope === "personal") && <Fields channel={channel} />}
      <TextField name="name" label="Name" placeholder={label} />
      {scope === "instance" && (
        <ToggleField
          name="open"
          label="Open to everyone"
          disabled={Boolean(lacks.openChannels)}
          help={lacks.openChannels ?? "Anyone with an account may send a job's results here."}
        />
      )}
      <FormFooter submit={channel ? "Save changes" : submit}>{children}</FormFooter>
    </Form>
  );
}
