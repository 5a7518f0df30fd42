import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { client } from "@/components/api/client";
import { TextField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { FormFooter } from "@/components/forms/submission";
import type { Channel } from "./channel";
import { ChannelTest } from "./channel-test";

export function ConfirmAddress({ channel: { id, name, destination } }: { channel: Channel }): ReactNode {
  const form = useForm({ defaultValues: { code: "" } });
  return (
    <>
      <ChannelTest id={id} action="Send the code" success="The code is on its way.">
        No result goes to {destination} until you confirm that it is yours.
      </ChannelTest>
      <Form form={form} label={`Confirm ${name}`} save={({ code }) => client.channels.confirm({ id, code })}>
        <TextField name="code" label="Code from the mail" inputMode="numeric" autoComplete="one-time-code" />
        <FormFooter submit="Confirm" />
      </Form>
    </>
  );
}
