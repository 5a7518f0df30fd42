"use client";

import type { ReactNode } from "react";
import { client } from "@/components/api/client";
import { useUsableChannels } from "@/components/channels/channel";
import { SelectField } from "@/components/forms/fields";
import { Options } from "@/components/forms/options";
import { SavedSection } from "@/components/forms/saved-section";
import { useMe } from "./me";

export function Notifications(): ReactNode {
  const me = useMe();
  const channels = useUsableChannels();
  const defaults = { alertChannelId: me.alertChannelId ?? "", forwardChannelId: me.forwardChannelId ?? "" };
  return (
    <SavedSection
      // Unlinking a chat can clear either.
      key={Object.keys(channels).join()}
      title="Alerts and forwarding"
      description="Both are always in the app. Whoever reads the channel that you choose reads them too."
      defaults={defaults}
      save={(values: typeof defaults) => client.me.update(values)}
    >
      <SelectField
        name="alertChannelId"
        label="Alert channel"
        help="Tells you of failures, approvals and recoveries. While it is broken, another of your own is used."
      >
        <Options labels={{ "": "Only in the app", ...channels }} />
      </SelectField>
      <SelectField
        name="forwardChannelId"
        label="Forward results to"
        help="Gets the results of your jobs and wake-ups that have no channel of their own."
      >
        <Options labels={{ "": "Nowhere", ...channels }} />
      </SelectField>
    </SavedSection>
  );
}
