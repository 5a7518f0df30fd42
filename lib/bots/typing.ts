import { platformOf, type Bot } from "@/lib/channels/bot";
import type { BotConfig } from "@/lib/channels/platform";

// Telegram shows it for five seconds, and Discord for ten. Slack has nothing of the kind for a bot.
const RENEW_MS = 5_000;

/** Shows the bot as typing until the function that it gives is called. A failure only leaves that unshown. */
export function showTyping({ carrier }: Bot, address: string): () => void {
  const stop = new AbortController();
  const connection = { reach: { private: true } as const, signal: stop.signal };
  const config = carrier.config as BotConfig;
  const platform = platformOf(carrier.kind);
  // Discord bans an address for too many refused requests.
  const renew = (): void =>
    void platform?.showTyping?.(config, address, connection).catch(() => clearInterval(timer));
  const timer = setInterval(renew, RENEW_MS);
  renew();
  return () => {
    clearInterval(timer);
    stop.abort();
  };
}
