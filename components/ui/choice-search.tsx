import { Command } from "cmdk";
import { Search } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { LIMITS } from "@/lib/base/limits";
import { ChoiceList, optionId, type ChoiceGroup } from "./choice-list";
import { countOf } from "./count";

interface ChoiceSearchProps {
  label: string;
  text: string;
  onText: (text: string) => void;
  /** Those that match the text. */
  groups: ChoiceGroup[];
  /** Why the list is not the whole answer. */
  status?: string;
}

/** A text box that keeps the focus, while the arrow keys and Enter work the list under it. */
export function ChoiceSearch({ label, text, onText, groups, status }: ChoiceSearchProps): ReactNode {
  const id = useId();
  const [movedTo, moveTo] = useState("");
  const choices = groups.flatMap((group) => group.choices);
  const available = choices.filter(({ unavailable }) => !unavailable);
  const active = available.find(({ key }) => key === movedTo) ?? available[0];
  const note = status ?? (choices.length === 0 ? "Nothing matches." : undefined);
  return (
    <Command
      label={label}
      loop
      shouldFilter={false}
      vimBindings={false}
      value={active?.key ?? ""}
      onValueChange={moveTo}
      className="flex min-h-0 flex-col outline-none"
    >
      <div className="flex h-12 shrink-0 items-center gap-2.5 border-b pr-11 pl-4">
        <Search className="text-muted-foreground" />
        <Command.Input asChild value={text} onValueChange={onText}>
          {/* cmdk's own idea of the active option lags behind a list that changes. */}
          <input
            aria-activedescendant={active && optionId(id, active)}
            dir="auto"
            maxLength={LIMITS.nameChars}
            placeholder={label}
            className="h-full min-w-0 grow text-base outline-none placeholder:text-muted-foreground sm:text-sm"
          />
        </Command.Input>
      </div>
      <ChoiceList id={id} groups={groups} />
      <p role="status" className={note ? "px-4 py-3 text-xs text-muted-foreground" : "sr-only"}>
        {note ?? countOf(choices.length, "choice")}
      </p>
    </Command>
  );
}
