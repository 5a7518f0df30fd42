import type { ReactNode } from "react";
import { Options } from "@/components/forms/options";

interface QuietSelectProps {
  label: string;
  /** The empty value stands for null. */
  labels: Record<string, string>;
  value: string | null;
  onChange: (value: string | null) => void;
}

export function QuietSelect({ label, labels, value, onChange }: QuietSelectProps): ReactNode {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => onChange(event.target.value || null)}
      className="field-sizing-content h-8 max-w-56 min-w-0 truncate rounded-lg bg-card px-1.5 text-xs text-muted-foreground hover:bg-muted"
    >
      <Options labels={labels} />
    </select>
  );
}
