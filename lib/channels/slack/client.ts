import type { Logger, WebClient, WebClientOptions } from "@slack/web-api";
import { fetchOver, type Connection } from "../transport";
import type { SlackBot } from "./config";

const ignore = (): void => undefined;

/** The client would print its warnings past the log and its mask. Every failure is thrown as well. */
const SILENT: Logger = {
  debug: ignore,
  info: ignore,
  warn: ignore,
  error: ignore,
  setLevel: ignore,
  setName: ignore,
  getLevel: () => "error" as ReturnType<Logger["getLevel"]>,
};

export function slackClientOptions({ apiUrl }: SlackBot, connection: Connection): WebClientOptions {
  return {
    slackApiUrl: apiUrl,
    fetch: fetchOver(connection),
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    logger: SILENT,
  };
}

export async function slackClient(bot: SlackBot, connection: Connection): Promise<WebClient> {
  const { WebClient } = await import("./library");
  return new WebClient(bot.token, slackClientOptions(bot, connection));
}
