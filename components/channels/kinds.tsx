import { BellRing, Gamepad2, Hash, Mail, Send, Webhook } from "lucide-react";
import type { ReactNode } from "react";
import type { Channel } from "./channel";

export type Kind = Channel["kind"];

interface KindWording {
  label: string;
  icon: ReactNode;
  submit: string;
  /** A bot belongs to the instance. */
  isBot?: boolean;
  /** Every field of its config, with the value that a new one starts with. */
  blank: Record<string, string>;
}

export const KINDS: Record<Kind, KindWording> = {
  telegram: {
    label: "Telegram",
    icon: <Send />,
    submit: "Add Telegram bot",
    isBot: true,
    blank: { token: "", chatId: "", topicId: "", sendOnly: "", apiUrl: "" },
  },
  slack: {
    label: "Slack",
    icon: <Hash />,
    submit: "Add Slack app",
    isBot: true,
    blank: { token: "", appToken: "", chatId: "", apiUrl: "" },
  },
  discord: {
    label: "Discord",
    icon: <Gamepad2 />,
    submit: "Add Discord bot",
    isBot: true,
    blank: { token: "", chatId: "", sendOnly: "", apiUrl: "" },
  },
  email: {
    label: "Email",
    icon: <Mail />,
    submit: "Add address",
    blank: { to: "", host: "", port: "", security: "starttls", user: "", password: "", from: "" },
  },
  ntfy: {
    label: "ntfy",
    icon: <BellRing />,
    submit: "Add topic",
    blank: { topic: "", server: "", token: "" },
  },
  webhook: { label: "Webhook", icon: <Webhook />, submit: "Add webhook", blank: { url: "" } },
};
