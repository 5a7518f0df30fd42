import type { ReactNode } from "react";
import { TextField } from "@/components/forms/fields";
import { OutsideLink } from "@/components/ui/outside-link";
import type { KindFieldsProps } from "../values";
import { ApiServer } from "./api-server";
import { ChatPicker } from "./chat-picker";
import { SecretField } from "./secret-field";
import { SendOnly } from "./send-only";
import { Steps } from "./steps";

export function DiscordFields({ channel }: KindFieldsProps): ReactNode {
  return (
    <>
      <Steps channel={channel} label="Make a Discord bot">
        <li>
          Make a new application in the{" "}
          <OutsideLink href="https://discord.com/developers/applications">Developer Portal</OutsideLink>.
        </li>
        <li>On its Bot page, press Reset Token, and paste the token below.</li>
        <li>
          Press Find chats for the link that adds the bot to your server, then again to choose a channel.
        </li>
      </Steps>
      <SecretField channel={channel} field="token" label="Bot token" />
      <ChatPicker channel={channel} kind="discord" ifNone="It is in no server yet." />
      <TextField name="config.chatId" label="Channel id or link" help="A thread's works too." />
      <SendOnly />
      <ApiServer usual="https://discord.com/api" />
    </>
  );
}
