import type { Api } from "grammy";
import { fetchOver, type Connection } from "../transport";
import type { TelegramBot } from "./config";

export async function telegramClient({ token, apiUrl }: TelegramBot, connection: Connection): Promise<Api> {
  const { Api } = await import("./library");
  return new Api(token, { apiRoot: apiUrl, fetch: fetchOver(connection) as never });
}
