export const SLASH_COMMANDS = {
  "/status": "Workers, your jobs and the next slot",
  "/jobs": "Your jobs and their next slots",
  "/skills": "The skills that you can use",
  "/approve": "Lets a waiting tool call go ahead: /approve CODE",
  "/deny": "Refuses a waiting tool call: /deny CODE",
  "/help": "What you can type here",
} as const;

export type SlashCommand = keyof typeof SLASH_COMMANDS;

/** For each person, wherever they write. */
export const CHAT_RATE = { what: "Chat", most: 60, seconds: 60 };

/** The title of a conversation until its first message gives it one. */
export const UNTITLED = "New chat";

/** The `error` of an answer that the person stopped. */
export const STOPPED = "It was stopped.";

/** The command that a text starts with, known or not. A path such as `/etc/hosts` is none. */
export function commandIn(text: string): string | null {
  return /^\s*(\/[a-z][a-z-]*)(?:\s|$)/i.exec(text)?.[1]?.toLowerCase() ?? null;
}

export function isSlashCommand(command: string | null): command is SlashCommand {
  return command !== null && Object.hasOwn(SLASH_COMMANDS, command);
}
