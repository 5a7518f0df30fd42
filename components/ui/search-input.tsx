import { Search } from "lucide-react";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { LIMITS } from "@/lib/base/limits";
import { Input } from "./input";

const PAUSE_MS = 250;

interface SearchInputProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchInput({ label, placeholder, value, onChange }: SearchInputProps): ReactNode {
  // A search is made only at a pause in the typing.
  const [typed, setTyped] = useState<string>();
  const report = useEffectEvent(onChange);

  useEffect(() => {
    if (typed === undefined || typed === value) return;
    const timer = setTimeout(() => report(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, value]);

  function finish(): void {
    if (typed !== undefined && typed !== value) onChange(typed);
    setTyped(undefined);
  }

  return (
    <div className="relative basis-full sm:mr-auto sm:basis-72">
      <Search className="pointer-events-none absolute top-2.5 left-3 text-muted-foreground" />
      <Input
        type="search"
        aria-label={label}
        maxLength={LIMITS.nameChars}
        className="pl-9"
        placeholder={placeholder}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={finish}
      />
    </div>
  );
}
