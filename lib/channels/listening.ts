/** Something that a person said to the bot: in a direct chat, or in a room with a mention. */
export interface Heard {
  /** The same each time the platform delivers it. */
  key: string;
  senderId: string;
  chat: string;
  /** Where the answer goes: the chat, or a thread in it. */
  address: string;
  /** Null in a direct chat. */
  roomTitle: string | null;
  /** Markdown, without the mention. Empty for a sticker, a file or the like. */
  text: string;
}

export interface Sighting {
  address: string;
  /** Null once the bot has left it. */
  title: string | null;
}

/** What a listener reports to. Each call resolves once it is stored, and only then may the platform be told. */
export interface Ear {
  /** The last one that was kept, by any worker. */
  cursor: unknown;
  keep(cursor: object | null): Promise<void>;
  connected(botName: string): Promise<void>;
  hear(message: Heard): Promise<void>;
  /** For a platform that cannot list a bot's chats. */
  see(chat: Sighting): Promise<void>;
}

/** One connection. It resolves when the platform or `signal` ends it, rejects on a fault, and never reconnects. */
export type Listen<Config> = (config: Config, ear: Ear, signal: AbortSignal) => Promise<void>;

/** A fault that a quick retry will not mend, and that a platform may punish if it is repeated. */
export class Refused extends Error {}

/** Someone else's words, set so that no command or block in them passes for the person's own. */
export function quoted(text: string): string {
  return text && `I am forwarding this:\n\n${text.replace(/^/gm, "> ")}`;
}
