import type { ReactNode } from "react";

export function CodeBlock({ children }: { children: string }): ReactNode {
  return (
    // Focusable, so that a long text scrolls by keyboard.
    <pre
      tabIndex={0}
      className="max-h-80 overflow-y-auto rounded-lg bg-muted px-3 py-2.5 font-mono text-xs leading-5 as-written"
    >
      {children}
    </pre>
  );
}

export function LabelledCode({ label, children }: { label: ReactNode; children: string }): ReactNode {
  return (
    <div className="space-y-1">
      <p className="text-xs font-medium text-muted-foreground">{label}</p>
      <CodeBlock>{children}</CodeBlock>
    </div>
  );
}
