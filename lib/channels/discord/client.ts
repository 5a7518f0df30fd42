import type { REST, RESTOptions } from "@discordjs/rest";
import { fetchOver, type Connection } from "../transport";
import type { DiscordBot } from "./config";

export async function discordClient({ token, apiUrl }: DiscordBot, connection: Connection): Promise<REST> {
  const { REST } = await import("@discordjs/rest");
  return new REST({
    ...(apiUrl && { api: apiUrl }),
    makeRequest: fetchOver(connection) as unknown as RESTOptions["makeRequest"],
    retries: 0,
    rejectOnRateLimit: () => true,
    // The connection's own limit comes first, and says what happened.
    timeout: 600_000,
    // Their timers would keep every client alive.
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
}
