import { BellRing, Gamepad2, Hash, Mail, MessageSquare, Send, Webhook } from "lucide-react";
import type { ReactNode } from "react";
import type { Channel } from "./channel";
import { DiscordFields } from "./fields/discord";
import { EmailFields } from "./fields/email";
import { PlainFields, useListedKinds } from "./fields/plain";
import { NtfyFields } from "./fields/ntfy";
import { SlackFields } from "./fields/slack";
import { TelegramFields } from "./fields/telegram";
import { WebhookFields } from "./fields/webhook";
import type { ChannelValues, KindFieldsProps } from "./values";

export type Kind = Channel["kind"];

interface KindLook {
  label: string;
  icon: ReactNode;
  submit: string;
  /** A bot belongs to the instance. */
  isBot?: boolean;
  /** Every field of its config, with the value that a new one starts with. */
  blank: Record<string, string>;
  Fields: (props: KindFieldsProps) => ReactNode;
}

/** The kinds whose set-up is guided. */
const GUIDED: Partial<Record<Kind, KindLook>> = {
  telegram: {
    label: "Telegram",
    icon: <Send />,
    submit: "Add Telegram bot",
    isBot: true,
    blank: { token: "", chatId: "", topicId: "", sendOnly: "", apiUrl: "" },
    Fields: TelegramFields,
  },
  slack: {
    label: "Slack",
    icon: <Hash />,
    submit: "Add Slack app",
    isBot: true,
    blank: { token: "", appToken: "", chatId: "", apiUrl: "" },
    Fields: SlackFields,
  },
  discord: {
    label: "Discord",
    icon: <Gamepad2 />,
    submit: "Add Discord bot",
    isBot: true,
    blank: { token: "", chatId: "", sendOnly: "", apiUrl: "" },
    Fields: DiscordFields,
  },
  email: {
    label: "Email",
    icon: <Mail />,
    submit: "Add address",
    blank: { to: "", host: "", port: "", security: "starttls", user: "", password: "", from: "" },
    Fields: EmailFields,
  },
  ntfy: {
    label: "ntfy",
    icon: <BellRing />,
    submit: "Add topic",
    blank: { topic: "", server: "", token: "" },
    Fields: NtfyFields,
  },
  webhook: {
    label: "Webhook",
    icon: <Webhook />,
    submit: "Add webhook",
    blank: { url: "" },
    Fields: WebhookFields,
  },
};

/** Any other kind gets a plain form, made of the fields that the server lists for it. */
export function lookOf(kind: Kind): KindLook {
  const label = kind.charAt(0).toUpperCase() + kind.slice(1);
  return (
    GUIDED[kind] ?? { label, icon: <MessageSquare />, submit: "Add channel", blank: {}, Fields: PlainFields }
  );
}

export function configValues(kind: Kind, channel?: Channel): ChannelValues["config"] {
  const stored = Object.entries(channel?.config ?? {}).map(([name, value]) => [name, String(value)] as const);
  return { ...lookOf(kind).blank, ...Object.fromEntries(stored) };
}

export function useKinds(): Kind[] {
  return useListedKinds()?.map(({ kind }) => kind) ?? (Object.keys(GUIDED) as Kind[]);
}
