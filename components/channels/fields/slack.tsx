import type { ReactNode } from "react";
import { TextField } from "@/components/forms/fields";
import { CodeBlock } from "@/components/ui/code-block";
import { Disclosure } from "@/components/ui/disclosure";
import { OutsideLink } from "@/components/ui/outside-link";
import type { KindFieldsProps } from "../values";
import { ApiServer } from "./api-server";
import { ChatPicker } from "./chat-picker";
import { SecretField } from "./secret-field";
import { Steps } from "./steps";

const MANIFEST = {
  display_information: { name: "Belfry", description: "Scheduled prompts and their results" },
  features: {
    bot_user: { display_name: "Belfry", always_online: true },
    // Without these, nobody can write to the bot directly.
    app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false },
  },
  oauth_config: {
    scopes: {
      bot: ["chat:write", "channels:read", "groups:read", "app_mentions:read", "im:history"],
    },
  },
  settings: {
    socket_mode_enabled: true,
    event_subscriptions: { bot_events: ["app_mention", "message.im"] },
  },
};

const CREATE_APP = `https://api.slack.com/apps?new_app=1&manifest_json=${encodeURIComponent(JSON.stringify(MANIFEST))}`;

export function SlackFields({ channel }: KindFieldsProps): ReactNode {
  return (
    <>
      <Steps channel={channel} label="Make a Slack app">
        <li>
          <OutsideLink href={CREATE_APP}>Create the app from Belfry's manifest</OutsideLink>, and install it
          to your workspace.
        </li>
        <li>Paste its Bot User OAuth Token, from OAuth &amp; Permissions.</li>
        <li>Under Basic Information, generate an app-level token with the scope connections:write.</li>
        <li>Send /invite @Belfry in a Slack channel, and press Find chats.</li>
      </Steps>
      <Disclosure label="The manifest">
        <CodeBlock>{JSON.stringify(MANIFEST, null, 2)}</CodeBlock>
      </Disclosure>
      <SecretField channel={channel} field="token" label="Bot token" placeholder="xoxb-…" />
      <SecretField
        channel={channel}
        field="appToken"
        optional
        label="App-level token"
        placeholder="xapp-…"
        help="With it the bot also answers direct messages and mentions."
      />
      <ChatPicker
        channel={channel}
        kind="slack"
        ifNone="It is in no channel yet. Invite it to one, and look again."
      />
      <TextField name="config.chatId" label="Channel id or link" placeholder="C0123456789" />
      <ApiServer usual="https://slack.com/api" />
    </>
  );
}
