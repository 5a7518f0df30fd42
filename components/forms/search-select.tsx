import { Check, ChevronDown } from "lucide-react";
import { Popover } from "radix-ui";
import { useState, type AriaAttributes, type ReactNode } from "react";
import { useSearch, type Source } from "@/components/api/use-search";
import { ChoiceSearch } from "@/components/ui/choice-search";
import { cn } from "@/components/ui/cn";
import { CONTROL } from "@/components/ui/input";

export interface SearchSelectProps<Item> {
  source: Source<Item>;
  /** The label of its text box. */
  prompt: string;
  /** What the empty value is called. */
  none: string;
  /** What a value is called that was not picked here. */
  given?: string;
  /** An item's id, or empty. */
  value: string;
  onChange: (id: string) => void;
}

interface Option {
  id: string;
  label: string;
  hint?: string;
}

function Finder<Item extends { id: string }>(
  props: SearchSelectProps<Item> & { onPick: (option: Option) => void },
): ReactNode {
  const { source, prompt, none, value, onPick } = props;
  const [text, setText] = useState("");
  const { items, status } = useSearch(source, text);
  const options: Option[] = items.map((item) => ({
    id: item.id,
    label: source.labelOf(item),
    hint: source.hintOf?.(item),
  }));
  if (value && !text) options.unshift({ id: "", label: none });
  const choices = options.map((option) => ({
    key: option.id || "none",
    label: option.label,
    hint: option.hint,
    icon: <Check className={cn(option.id !== value && "invisible")} />,
    pick: () => onPick(option),
  }));
  return <ChoiceSearch label={prompt} text={text} onText={setText} groups={[{ choices }]} status={status} />;
}

/** A select for a list that is too long to load whole. */
export function SearchSelect<Item extends { id: string }>(
  props: SearchSelectProps<Item> & AriaAttributes & { id?: string; name?: string; className?: string },
): ReactNode {
  const { source, prompt, none, given = "…", value, onChange, className, ...control } = props;
  const [isOpen, setOpen] = useState(false);
  const [picked, setPicked] = useState<Option>();

  function pick(option: Option): void {
    setPicked(option);
    onChange(option.id);
    setOpen(false);
  }

  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger
        {...control}
        role="combobox"
        className={cn(CONTROL, "flex h-9 items-center gap-2 pr-2.25", className)}
      >
        <bdi className="grow truncate text-left">
          {!value ? none : picked?.id === value ? picked.label : given}
        </bdi>
        <ChevronDown className="text-muted-foreground" />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={prompt}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          className="z-50 flex max-h-(--radix-popover-content-available-height) w-(--radix-popover-trigger-width) min-w-72 flex-col overflow-hidden rounded-xl border border-input bg-card shadow-lg outline-none"
        >
          <Finder {...props} onPick={pick} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
