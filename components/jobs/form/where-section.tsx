import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useChannelNames, useUsableChannels } from "@/components/channels/channel";
import { SelectField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { Section } from "@/components/ui/card";
import type { JobValues } from "./values";

export function ChannelField(): ReactNode {
  const channels = useUsableChannels();
  const closed = useChannelNames((channel) => !channel.usable);
  const [scope, chosen] = useWatch<JobValues, ["scope", "notifyChannelId"]>({
    name: ["scope", "notifyChannelId"],
  });
  return (
    <SelectField
      name="notifyChannelId"
      label="Send results to"
      help="Every result is also kept in the job's conversation and in History."
    >
      <Options
        labels={{
          "": scope === "instance" ? "The notification channel" : "Only the job's conversation",
          ...(chosen && !closed[chosen] && { [chosen]: "A channel that is not available" }),
          ...channels,
        }}
      />
      {Object.entries(closed).map(([id, name]) => (
        <option key={id} value={id} disabled>
          {name} (the instance owner has not opened it to others)
        </option>
      ))}
    </SelectField>
  );
}

export function WhereSection(): ReactNode {
  return (
    <Section title="Where">
      <ChannelField />
    </Section>
  );
}
