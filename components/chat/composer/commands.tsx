import type { ReactNode } from "react";
import { SLASH_COMMANDS, type SlashCommand } from "@/lib/conversations/definitions";

export function commandsStartingWith(text: string): SlashCommand[] {
  const commands = Object.keys(SLASH_COMMANDS) as SlashCommand[];
  return text === "" ? [] : commands.filter((command) => command.startsWith(text.toLowerCase()));
}

interface CommandsProps {
  id: string;
  commands: SlashCommand[];
  active: SlashCommand | undefined;
  onPick: (command: SlashCommand) => void;
}

/** The focus stays in the text box, whose arrow keys move through this. */
export function Commands({ id, commands, active, onPick }: CommandsProps): ReactNode {
  return (
    <ul
      id={id}
      role="listbox"
      aria-label="Commands"
      className="absolute inset-x-0 bottom-full z-20 mb-2 rounded-xl border border-input bg-card p-1 shadow-lg"
    >
      {commands.map((command) => (
        <li
          key={command}
          id={`${id}${command}`}
          role="option"
          aria-selected={command === active}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(command)}
          className="flex cursor-pointer items-baseline gap-3 rounded-lg px-3 py-2 hover:bg-muted/60 aria-selected:bg-muted"
        >
          <code className="w-16 shrink-0 text-xs font-medium">{command}</code>
          <span className="text-muted-foreground">{SLASH_COMMANDS[command]}</span>
        </li>
      ))}
    </ul>
  );
}
