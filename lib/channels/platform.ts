import type { ZodType } from "zod";
import type { BotChats, SendOutcome } from "./kind";
import type { Sighting } from "./listening";
import type { Connection } from "./transport";

export interface BotAccess {
  token: string;
  apiUrl?: string;
}

export interface BotConfig extends BotAccess {
  chatId: string;
  topicId?: string;
  appToken?: string;
  sendOnly?: boolean;
}

/** What a kind of channel needs besides sending, for people to write to its bot. Its `listen.ts` exports `listen`. */
export interface Platform {
  /** As much of a config as it takes to ask for the bot's chats. */
  access: ZodType<BotAccess>;
  /** The part of a token that names the bot, and so outlasts a new token. */
  naming: RegExp;
  listens(config: BotConfig): boolean;
  /** `seen` is what its listener saw, if it is in use. */
  chats(bot: BotAccess, connection: Connection, seen: Sighting[] | null): Promise<BotChats>;
  /** Reads what `chats` throws. */
  outcomeOf(failure: unknown): SendOutcome;
  showTyping?(bot: BotAccess, address: string, connection: Connection): Promise<void>;
}
