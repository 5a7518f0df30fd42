import { z } from "zod";
import type { ChannelKind } from "./kind";

/** A person's direct chat with a bot. It holds no token, so nothing that its owner does can reach the bot's. */
export function linkedChatOn(platform: ChannelKind<unknown, unknown>): ChannelKind<unknown, unknown> {
  return {
    ...platform,
    scopes: ["personal"],
    input: z.never("A linked chat has nothing to set. Unlink it, and link another."),
    shownFields: [],
    secretFields: [],
    describe: () => "your direct chat with the bot",
    secrets: () => [],
  };
}
