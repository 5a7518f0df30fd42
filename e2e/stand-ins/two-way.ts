import type { Platform } from "./platform";

/** A platform on which people write to the bot. A person is a small number. */
export interface TwoWay extends Platform {
  kind: "telegram" | "slack" | "discord";
  /** A channel's config that leads to `room`. */
  config: Record<string, string>;
  room: string;
  directChatOf(person: number): string;
  /** `more` overrides fields of the platform's own event. */
  say(person: number, text: string, more?: object): void;
  mention(person: number, text: string, more?: object): void;
  /** In the room, with no mention. */
  chatter(person: number, text: string): void;
  /** Delivers the latest message again, as a platform does that missed its acknowledgement. */
  repeat(): void;
  /** Messages that the platform would still deliver again. */
  unacknowledged(): number;
  /** The connections that are open, and the most that ever were at once. */
  listeners(): { open: number; most: number };
  dropListeners(): void;
}
