import type { ReactNode } from "react";
import { TextField } from "@/components/forms/fields";
import { OutsideLink } from "@/components/ui/outside-link";
import type { KindFieldsProps } from "../values";
import { ApiServer } from "./api-server";
import { ChatPicker } from "./chat-picker";
import { SecretField } from "./secret-field";
import { SendOnly } from "./send-only";
import { Steps } from "./steps";

export function TelegramFields({ channel }: KindFieldsProps): ReactNode {
  return (
    <>
      <Steps channel={channel} label="Make a Telegram bot">
        <li>
          Send /newbot to <OutsideLink href="https://t.me/BotFather">@BotFather</OutsideLink>, name the bot,
          and paste its token below.
        </li>
        <li>Send /start to your bot, or add it to a group and send /start there.</li>
        <li>Press Find chats, and choose where results go.</li>
      </Steps>
      <SecretField channel={channel} field="token" label="Bot token" placeholder="123456789:AA…" />
      <ChatPicker
        channel={channel}
        kind="telegram"
        ifNone="Send it /start in the chat, and look again. For a bot that only sends, enter the chat's id: web.telegram.org/a shows it in its address."
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="config.chatId" label="Chat id" placeholder="-1001234567890" />
        <TextField name="config.topicId" label="Topic id" note="Optional" inputMode="numeric" />
      </div>
      <SendOnly />
      <ApiServer usual="https://api.telegram.org" />
    </>
  );
}
