import { partsOfAddress } from "@/lib/channels/address";
import type { Bot, BotConfig } from "@/lib/channels/bot";
import { discordClient } from "@/lib/channels/discord/client";
import { telegramClient } from "@/lib/channels/telegram/client";

// Telegram shows it for five seconds, and Discord for ten. Slack has nothing of the kind for a bot.
const RENEW_MS = 5_000;

/** Shows the bot as typing until the function that it gives is called. A failure only leaves that unshown. */
export function showTyping({ carrier }: Bot, address: string): () => void {
  const stop = new AbortController();
  const connection = { reach: { private: true } as const, signal: stop.signal };
  const config = carrier.config as BotConfig;
  const { chat, thread } = partsOfAddress(address);

  async function show(): Promise<void> {
    if (carrier.kind === "discord")
      await (await discordClient(config, connection)).post(`/channels/${chat}/typing`);
    if (carrier.kind !== "telegram") return;
    const api = await telegramClient(config, connection);
    await api.sendChatAction(chat, "typing", thread ? { message_thread_id: Number(thread) } : {});
  }
  // Discord bans an address for too many refused requests.
  const renew = (): void => void show().catch(() => clearInterval(timer));
  const timer = setInterval(renew, RENEW_MS);
  renew();
  return () => {
    clearInterval(timer);
    stop.abort();
  };
}
