import { DECIDING_COMMANDS } from "@/lib/approvals/definitions";
import { commandIn, isSlashCommand } from "@/lib/conversations/definitions";

/** Commands that a chat platform needs, since it has no buttons for them. */
export const CHAT_COMMANDS = {
  "/stop": "Stop the answer that is being written",
  "/new": "Start afresh; the conversation so far stays in Belfry",
} as const;

// A turn that is running may be waiting for one of these.
const URGENT = ["/stop", ...DECIDING_COMMANDS];

export function isUrgent(text: string): boolean {
  return URGENT.includes(commandIn(text));
}

/** What was typed in a messaging app, as it would have been typed in Belfry. */
export function asChatText(typed: string): string {
  const text = typed.trim();
  // Slack keeps a message that starts with a slash to itself, so "!" does as well.
  const slashed = text.replace(/^!/, "/");
  const command = commandIn(slashed);
  if (command === "/start" || command === "/link") return "/help";
  if (isSlashCommand(command) || Object.hasOwn(CHAT_COMMANDS, command ?? "")) return slashed;
  // These apps let a closing fence share its line with other text, which Markdown does not.
  return text.replace(/^(```schedule\s.*?)\n?```/gims, "$1\n```\n").trim();
}
