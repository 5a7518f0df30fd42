import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { TextField } from "@/components/forms/fields";
import { Button } from "@/components/ui/button";
import { OutsideLink } from "@/components/ui/outside-link";
import type { ChannelValues, KindFieldsProps } from "../values";
import { SecretField } from "./secret-field";
import { Steps } from "./steps";

function unguessableTopic(): string {
  const numbers = [...crypto.getRandomValues(new Uint32Array(3))];
  return `belfry-${numbers.map((number) => number.toString(36)).join("")}`;
}

export function NtfyFields({ channel }: KindFieldsProps): ReactNode {
  const { setValue } = useFormContext<ChannelValues>();
  return (
    <>
      <Steps channel={channel} label="Get notifications with ntfy">
        <li>Choose a topic. On an open server, whoever knows its name can read it.</li>
        <li>
          Subscribe to it in the{" "}
          <OutsideLink href="https://docs.ntfy.sh/subscribe/phone/">ntfy app</OutsideLink> now: Belfry does
          not show it again.
        </li>
      </Steps>
      <SecretField channel={channel} field="topic" label="Topic" type="text" autoComplete="off" />
      <Button size="sm" icon={<Dices />} onClick={() => setValue("config.topic", unguessableTopic())}>
        Make one up
      </Button>
      <TextField name="config.server" label="Server" inputMode="url" placeholder="https://ntfy.sh" />
      <SecretField channel={channel} field="token" optional label="Access token" placeholder="tk_…" />
    </>
  );
}
