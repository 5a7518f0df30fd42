import type { Channel } from "../channel";
import type { EmailConfig } from "./config";

/** A personal address is sent nothing but its code until that is given back. */
export function awaitsConfirmation(channel: Channel): channel is Channel & { config: EmailConfig } {
  return channel.kind === "email" && (channel.config as EmailConfig).code !== undefined;
}
