import { Command } from "cmdk";
import type { ComponentProps, ReactNode } from "react";
import { Sentence } from "./sentence";

export interface Choice {
  /** Unique in the whole list. */
  key: string;
  label: string;
  hint?: string;
  icon?: ReactNode;
  /** Disables it, and is shown in place of the hint. */
  unavailable?: string;
  pick: () => void;
}

export interface ChoiceGroup {
  heading?: string;
  choices: Choice[];
}

export function optionId(listId: string, { key }: Choice): string {
  return `${listId}-${encodeURIComponent(key)}`;
}

/** cmdk would name an option here that may be gone. The text box names the active one. */
function Listbox(props: ComponentProps<"div">): ReactNode {
  return <div {...props} aria-activedescendant={undefined} />;
}

function Option({ id, choice }: { id: string; choice: Choice }): ReactNode {
  const { key, label, hint, icon, unavailable, pick } = choice;
  return (
    <Command.Item asChild value={key} disabled={Boolean(unavailable)} onSelect={pick}>
      <div
        id={id}
        className="flex cursor-pointer gap-2.5 rounded-lg px-2.5 py-2 -outline-offset-1 outline-input aria-disabled:cursor-not-allowed aria-disabled:text-muted-foreground aria-selected:bg-muted aria-selected:outline [&>svg]:mt-0.5 [&>svg]:text-muted-foreground"
      >
        {icon}
        <div className="min-w-0 wrap-anywhere">
          <bdi className="line-clamp-2 text-left">{label}</bdi>{" "}
          <span className="block text-xs text-muted-foreground">
            <Sentence>{unavailable ?? hint}</Sentence>
          </span>
        </div>
      </div>
    </Command.Item>
  );
}

export function ChoiceList({ id, groups }: { id: string; groups: ChoiceGroup[] }): ReactNode {
  return (
    <Command.List
      asChild
      className="max-h-[min(24rem,50dvh)] scroll-py-1.5 overflow-y-auto overscroll-contain"
    >
      <Listbox>
        {groups
          .filter(({ choices }) => choices.length > 0)
          .map(({ heading, choices }) => (
            <Command.Group
              key={heading ?? ""}
              className="p-1.5"
              heading={
                heading && (
                  <p
                    dir="auto"
                    className="truncate px-2.5 py-1 text-left text-xs font-medium text-muted-foreground"
                  >
                    {heading}
                  </p>
                )
              }
            >
              {choices.map((choice) => (
                <Option key={choice.key} id={optionId(id, choice)} choice={choice} />
              ))}
            </Command.Group>
          ))}
      </Listbox>
    </Command.List>
  );
}
