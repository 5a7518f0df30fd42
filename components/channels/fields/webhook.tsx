import type { ReactNode } from "react";
import { TextField } from "@/components/forms/fields";
import type { KindFieldsProps } from "../values";

export function WebhookFields({ channel }: KindFieldsProps): ReactNode {
  return (
    <TextField
      name="config.url"
      label="Webhook URL"
      inputMode="url"
      placeholder={channel ? `${channel.destination}/…` : "https://example.com/hooks/belfry"}
      help={
        channel
          ? "Leave it empty to keep the stored address. The signing secret stays the same."
          : "Each result is posted here as signed JSON."
      }
    />
  );
}
