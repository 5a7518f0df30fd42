import { discord } from "./discord/channel";
import { email } from "./email/channel";
import type { ChannelKind } from "./kind";
import { ntfy } from "./ntfy/channel";
import { slack } from "./slack/channel";
import { telegram } from "./telegram/channel";
import { webhook } from "./webhook/channel";

export const CHANNEL_KINDS = {
  telegram,
  slack,
  discord,
  email,
  ntfy,
  webhook,
} satisfies Record<string, ChannelKind<unknown, unknown>>;
