import type { ReactNode } from "react";

/** A select's options, from values to their labels. */
export function Options({ labels }: { labels: Record<string, string> }): ReactNode {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value} dir="auto">
      {label}
    </option>
  ));
}
